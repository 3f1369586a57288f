import { escapeRegExp } from "@crossexamine/core/internal";
import { foldersUp } from "@crossexamine/verifier/internal";
import { isWeak, type ScriptMention } from "../extraction/mention.ts";
import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { nodeManagers } from "../extraction/script-calls.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf, joinPath, nameOf } from "../project/paths.ts";
import { wordSet } from "../text.ts";
import { type Assessment, type Context, doubted, lineOf, predates, proven, refuted, unchecked } from "./assessment.ts";
import { hintedFolders, homeFolders, workingFolders } from "./folders.ts";
import { globPattern } from "./globs.ts";
import { foldersWithTasks, type TaskFile, taskFilesFor } from "./task-files.ts";

/** Programs whose name does not show in their package's. */
const providers: Record<string, string> = {
  tsc: "typescript",
  tsgo: "typescript",
  changeset: "changesets",
  ng: "angular",
  nest: "nestjs",
  nuxi: "nuxt",
};
/** No package brings a program of such a name. */
const scriptWords =
  wordSet(`build test tests lint format fmt dev start check typecheck types type e2e unit coverage clean
  fix watch preview docs generate codegen migrate seed db release bundle compile verify validate all ci bench`);

const nounFor = (program: string) => ({ make: "target", just: "recipe" })[program] ?? "script";

async function selectedFolders({ manifests }: Context, filter: string): Promise<string[]> {
  const folders = manifests.packageFolders();
  // These select by dependency, exclusion or change, which could be any package.
  if (filter === "*" || /\.\.\.|^!|\[/.test(filter)) return folders;
  if (filter === "/") return ["."];
  const pattern = globPattern(joinPath(filter.replace(/^\{|\}$/g, "")));
  const names = await Promise.all(folders.map(async (folder) => (await manifests.packageIn(folder))?.name ?? ""));
  return folders.filter((folder, position) => pattern.test(names[position] ?? "") || pattern.test(folder));
}

async function programOf(context: Context, name: string, folders: string[]): Promise<string | undefined> {
  const { project, manifests } = context;
  const installed = folders.flatMap(foldersUp).map((folder) => joinPath(folder, "node_modules/.bin", name));
  const found = installed.find(project.hasUnlisted);
  if (found || scriptWords.has(name) || name.includes(":")) return found;
  return (await manifests.declaring(providers[name] ?? name)).find(({ ecosystem }) => ecosystem === "javascript")?.file;
}

/** The commit that took a name out of a manifest, and the name that the same script got in it. */
async function removalFrom({ project }: Context, { path, names }: TaskFile, name: string) {
  const definition = new RegExp(
    String.raw`^(?:\s*"${escapeRegExp(name)}"\s*:(.*?),?|@?${escapeRegExp(name)}(?: [^:]*)?:.*)\s{0,99}$`,
  );
  const changes = await project.history.manifestChanges(name);
  const change = changes.find(({ file, removed }) => file === path && removed.some((line) => definition.test(line)));
  if (!change) return undefined;
  const body = change.removed.map((line) => definition.exec(line)?.[1]?.trim()).find(Boolean);
  const twins = change.added
    .map((line) => /^"([^"]+)"\s*:\s*(\S.*?),?$/.exec(line.trim()))
    .flatMap((match) => (match?.[1] && match[2] === body && names.has(match[1]) ? match[1] : []))
    .filter((twin) => !change.removed.some((line) => line.includes(`"${twin}":`)));
  return { commit: change.commit, renamed: twins.length === 1 ? twins[0] : undefined };
}

async function judgeAbsent(context: Context, mention: ScriptMention, files: TaskFile[], first: TaskFile) {
  const { subject, program, filters, cwd, doubt, orProgram } = mention;
  const noun = nounFor(program);
  const where = filters.length > 0 && files.length > 1 ? "No selected package has a" : `${first.path} has no`;
  const finding = `${where} ${noun} "${subject}"`;
  if (doubt && !isWeak(doubt)) return doubted(`The ${noun} "${subject}"`, doubt);
  if (files.some(({ open }) => open))
    return unchecked("computed_tasks", `${finding} in plain text, but may define more.`);

  const removal = await removalFrom(context, first, subject);
  const wasTrue = removal !== undefined && (await predates(context, lineOf(context.file, mention), removal.commit));
  if (!wasTrue) {
    if (mayBePlaceholder(`${subject}/`) || /^(?:script|command|cmd|target|task|recipe)$|^[A-Z_]+$/.test(subject))
      return undefined;
    if (doubt) return doubted(`The ${noun} "${subject}"`, doubt);
    const isPinned = filters.length > 0 || cwd.length === 1;
    const others = isPinned ? [] : await taskFilesFor(context, program, foldersWithTasks(context, program), subject);
    const other = others.find(({ names }) => names.has(subject));
    if (other)
      return unchecked("defined_elsewhere", `${finding}, but ${other.path} has, and the text may mean that one.`);
    const isScriptName = subject.includes(":") || subject.split("-").some((word) => scriptWords.has(word));
    const isInstalled = context.project.hasUnlisted(joinPath(folderOf(first.path), "node_modules/.bin"));
    if (orProgram && !isScriptName && !isInstalled && !removal) {
      return unchecked("may_be_program", `${finding}, but a dependency may bring a program of that name.`);
    }
  }
  if (!removal) return refuted("script_missing", `${finding}.`, { files: [first.path], absence: ["script_call"] });
  const fate = removal.renamed ? `renamed it to "${removal.renamed}"` : "removed it";
  const message = `${finding}: ${describeCommit(removal.commit)} ${fate}.`;
  return refuted("script_removed", message, {
    files: [first.path],
    commit: removal.commit,
    replacement: removal.renamed,
  });
}

/** The scope's manifest is gone, and its script has not moved to another. */
async function judgeWithoutManifest(context: Context, mention: ScriptMention): Promise<Assessment | undefined> {
  const { subject, program, filters, cwd } = mention;
  if (!nodeManagers.has(program) || filters.length > 0 || cwd.length > 0) return undefined;
  const others = await taskFilesFor(context, program, foldersWithTasks(context, program), subject);
  const gone = { path: joinPath(context.file.scope, "package.json"), names: new Set<string>(), open: false };
  if (others.some(({ names }) => names.has(subject)) || !(await removalFrom(context, gone, subject))) return undefined;
  return judgeAbsent(context, mention, [gone], gone);
}

export async function validateScript(context: Context, mention: ScriptMention): Promise<Assessment | undefined> {
  const { subject, program, filters, cwd, hints, orProgram, doubt } = mention;
  if (doubt === "negated") return undefined;
  const unplaced = () => [...homeFolders(context), ...hintedFolders(context, hints)];
  const selected = (await Promise.all(filters.map((filter) => selectedFolders(context, filter)))).flat();
  const folders = filters.length > 0 ? selected : cwd.length > 0 ? workingFolders(context, cwd) : unplaced();
  const files = await taskFilesFor(context, program, folders, subject);
  const noun = nounFor(program);

  const defining = files.find(({ names }) => names.has(subject));
  if (defining) return proven("script_defined", `${defining.path} has the ${noun} "${subject}".`, [defining.path]);
  const provider = orProgram ? await programOf(context, subject, folders) : undefined;
  if (provider)
    return proven("program_provided", `${subject} is a dependency's program, as ${nameOf(provider)} shows.`, [
      provider,
    ]);
  const [first] = files;
  const fallsBack =
    subject === "start" && first && context.project.index.has(joinPath(folderOf(first.path), "server.js"));
  if (first && !fallsBack && subject !== "env") return judgeAbsent(context, mention, files, first);

  const [filter = ""] = filters;
  const isNamed =
    filters.length === 1 &&
    /^[@\w][\w./-]*$/.test(filter) &&
    !mayBePlaceholder(`${filter}/`) &&
    !/package|pkg|workspace/.test(filter);
  if (isNamed && !doubt && selected.length === 0 && context.manifests.packageFolders().length > 1) {
    return refuted("package_missing", `No workspace package is called ${filter}.`, { absence: ["script_call"] });
  }
  const removed = first ? undefined : await judgeWithoutManifest(context, mention);
  return removed ?? unchecked("no_manifest", `No manifest was found in which to look for the ${noun} "${subject}".`);
}
