import { foldersUp, isManifest, readSteps } from "@crossexamine/ecosystems";
import { retirement } from "../extraction/cues.ts";
import { isWeak, type ScriptMention } from "../extraction/mention.ts";
import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { type CheckedRunner, checkedRunnerOf } from "../known/manifests.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf, joinPath, nameOf } from "../project/paths.ts";
import { wordSet } from "../text.ts";
import { type Assessment, type Context, doubted, lineOf, predates, proven, refuted, unchecked } from "./assessment.ts";
import { hintedFolders, homeFolders, workingFolders } from "./folders.ts";
import { globPattern } from "./globs.ts";
import { allTaskFiles, type TaskFile, taskFilesFor } from "./task-files.ts";

interface RunnerContext extends Context {
  runner: CheckedRunner;
}

/** No package brings a program of such a name. */
const scriptWords =
  wordSet(`build test tests lint format fmt dev start check typecheck types type e2e unit coverage clean
  fix watch preview docs generate codegen migrate seed db release bundle compile verify validate all ci bench`);

async function selectedFolders({ manifests, runner }: RunnerContext, filter: string): Promise<string[]> {
  if (filter === "/") return ["."];
  const pattern = globPattern(joinPath(filter));
  const packages = await manifests.packagesOf(runner.ecosystem);
  return packages
    .filter(({ name = "", folder }) => pattern.test(name) || pattern.test(folder))
    .map(({ folder }) => folder);
}

/** The file that shows that a dependency brings a program of this name. */
async function providerOf({ project, manifests, runner }: RunnerContext, name: string, folders: string[]) {
  const { programs } = runner.inventory;
  if (!programs) return undefined;
  const installed = folders.flatMap(foldersUp).map((folder) => joinPath(folder, programs.folder, name));
  const found = installed.find(project.hasUnlisted);
  if (found || scriptWords.has(name) || name.includes(":")) return found;
  const declarations = await manifests.declaring(new Map(Object.entries(programs.packages)).get(name) ?? name);
  return declarations.find(({ ecosystem }) => ecosystem === runner.ecosystem)?.file;
}

/** The commit that took a task out of a file, and the new name that the same task got in that commit. */
async function removalFrom({ project, runner }: RunnerContext, { path, names }: TaskFile, name: string) {
  const definitionsOn = (lines: string[]) => lines.flatMap((line) => runner.inventory.definedOn?.(line) ?? []);
  for (const { file, commit, removed, added } of await project.history.manifestChanges(name)) {
    const before = file === path ? definitionsOn(removed) : [];
    const lost = before.find((task) => task.name === name);
    if (!lost) continue;
    const isNew = (task: { name: string }) => names.has(task.name) && !before.some((old) => old.name === task.name);
    const twins = definitionsOn(added).filter((task) => lost.body && task.body === lost.body && isNew(task));
    return { commit, renamed: twins.length === 1 ? twins[0]?.name : undefined };
  }
  return undefined;
}

/** Whether the name may be that of a program, which cannot be told while the dependencies are not installed. */
function mayBeProgram({ project, runner }: RunnerContext, { subject, orProgram }: ScriptMention, { path }: TaskFile) {
  const isScriptName = subject.includes(":") || subject.split("-").some((word) => scriptWords.has(word));
  const { programs } = runner.inventory;
  return orProgram && !isScriptName && !(programs && project.hasUnlisted(joinPath(folderOf(path), programs.folder)));
}

async function judgeAbsent(context: RunnerContext, mention: ScriptMention, files: TaskFile[], first: TaskFile) {
  const { subject, filters, cwd, doubt } = mention;
  const { noun } = context.runner.inventory;
  const where = filters.length > 0 && files.length > 1 ? "No selected package has a" : `${first.path} has no`;
  const finding = `${where} ${noun} "${subject}"`;
  if (doubt && !isWeak(doubt)) return doubted(`The ${noun} "${subject}"`, doubt);
  if (files.some((file) => file.mayHave(subject)))
    return unchecked("computed_tasks", `${finding} in plain text, but may define more.`);

  const removal = await removalFrom(context, first, subject);
  const wasTrue = removal !== undefined && (await predates(context, lineOf(context.file, mention), removal.commit));
  if (!wasTrue) {
    if (mayBePlaceholder(`${subject}/`) || /^(?:script|command|cmd|target|task|recipe)$|^[A-Z_]+$/.test(subject))
      return undefined;
    if (doubt) return doubted(`The ${noun} "${subject}"`, doubt);
    const isPinned = filters.length > 0 || cwd.length === 1;
    const other = (isPinned ? [] : await allTaskFiles(context, context.runner)).find(({ names }) => names.has(subject));
    if (other)
      return unchecked("defined_elsewhere", `${finding}, but ${other.path} has, and the text may mean that one.`);
    if (!removal && mayBeProgram(context, mention, first)) {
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

/** A task may have been kept only to say that it is gone. */
async function judgeDefined({ project, runner }: RunnerContext, { subject, doubt }: ScriptMention, { path }: TaskFile) {
  const has = `${path} has the ${runner.inventory.noun} "${subject}"`;
  const task = (await runner.files.tasksIn(project, folderOf(path)))?.get(subject);
  const isAlone = task && task.before.length + task.after.length === 0;
  const steps = isAlone ? readSteps(task.commands.join("\n")) : undefined;
  const onlyPrints = steps?.every(({ argv: [program = ""] }) => ["echo", "printf", "exit", "false"].includes(program));
  const isStub = onlyPrints && steps?.some(({ argv }) => retirement.test(argv.join(" ")));
  if (!isStub || (doubt && !isWeak(doubt)) || doubt === "dated") return proven("script_defined", `${has}.`, [path]);
  return refuted("script_removed", `${has}, but it only prints that it is gone.`, { files: [path] });
}

/** Judges a script whose package is gone from the scope, unless the script has moved to another package. */
async function judgeWithoutManifest(context: RunnerContext, mention: ScriptMention): Promise<Assessment | undefined> {
  const { subject, filters, cwd } = mention;
  const manifest = context.runner.files.names.find(isManifest);
  if (manifest === undefined || filters.length > 0 || cwd.length > 0) return undefined;
  const others = await allTaskFiles(context, context.runner);
  const gone = { path: joinPath(context.file.scope, manifest), names: new Set<string>(), mayHave: () => false };
  if (others.some(({ names }) => names.has(subject)) || !(await removalFrom(context, gone, subject))) return undefined;
  return judgeAbsent(context, mention, [gone], gone);
}

/** Whether the call names one package of a workspace, and not a stand-in for any. */
async function namesOnePackage(
  { manifests, runner }: RunnerContext,
  { filters: [filter = "", ...more] }: ScriptMention,
) {
  const isName =
    /^[@\w][\w./-]*$/.test(filter) && !mayBePlaceholder(`${filter}/`) && !/package|pkg|workspace/.test(filter);
  return isName && more.length === 0 && (await manifests.packagesOf(runner.ecosystem)).length > 1;
}

export async function validateScript(given: Context, mention: ScriptMention): Promise<Assessment | undefined> {
  const { subject, program, filters, cwd, hints, orProgram, doubt } = mention;
  const runner = checkedRunnerOf(program);
  if (!runner || doubt === "negated") return undefined;
  const context = { ...given, runner };
  const unplaced = () => [...homeFolders(context), ...hintedFolders(context, hints)];
  const selected = (await Promise.all(filters.map((filter) => selectedFolders(context, filter)))).flat();
  const folders = filters.length > 0 ? selected : cwd.length > 0 ? workingFolders(context, cwd) : unplaced();
  const files = await taskFilesFor(context, runner, folders);
  const { noun } = runner.inventory;

  const defining = files.find(({ names }) => names.has(subject));
  if (defining) return judgeDefined(context, mention, defining);
  const provider = orProgram ? await providerOf(context, subject, folders) : undefined;
  if (provider) {
    const message = `${subject} is a dependency's program, as ${nameOf(provider)} shows.`;
    return proven("program_provided", message, [provider]);
  }

  const [first] = files;
  if (first) return judgeAbsent(context, mention, files, first);
  if (!doubt && selected.length === 0 && (await namesOnePackage(context, mention))) {
    return refuted("package_missing", `No workspace package is called ${filters[0]}.`, { absence: ["script_call"] });
  }
  const removed = await judgeWithoutManifest(context, mention);
  return removed ?? unchecked("no_manifest", `No manifest was found in which to look for the ${noun} "${subject}".`);
}
