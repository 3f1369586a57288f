import { isWithin } from "@crossexamine/core";
import { ecosystems, type Modules, manifestNames } from "@crossexamine/ecosystems";
import { isWeak, type ModuleMention } from "../extraction/mention.ts";
import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { ownerOf } from "../known/manifests.ts";
import type { FileIndex } from "../project/file-index.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf } from "../project/paths.ts";
import { type Assessment, type Context, doubted, lineOf, predates, proven, refuted, unchecked } from "./assessment.ts";
import { hintedFolders, homeFolders, workingFolders } from "./folders.ts";

const folderFor = (module: string) => module.replace(/^:|\/$/g, "").replaceAll(":", "/");

const manifestOf = (index: FileIndex, module: string, scope: string) =>
  manifestNames()
    .flatMap((name) => index.endingIn(`${folderFor(module)}/${name}`))
    .find((path) => isWithin(path, scope));

const found = (subject: string, file: string) => proven("module_found", `${file} has the module ${subject}.`, [file]);

/** The refutation of a module whose manifest a commit removed. */
async function judgeRemoved(context: Context, mention: ModuleMention): Promise<Assessment | undefined> {
  const { index, commitOf } = await context.project.history.removals();
  const manifest = manifestOf(index, mention.subject, context.file.scope);
  if (manifest === undefined || context.project.index.has(folderOf(manifest))) return undefined;
  const commit = commitOf(manifest);
  const wasTrue = await predates(context, lineOf(context.file, mention), commit);
  if (mention.doubt && !wasTrue) return undefined;
  const message = `There is no module ${mention.subject}: ${describeCommit(commit)} removed ${manifest}.`;
  return refuted("module_missing", message, { commit, absence: wasTrue ? undefined : ["reference"] });
}

async function judgeSelected(context: Context, mention: ModuleMention, builds: Modules[]) {
  const { subject, cwd, hints, doubt } = mention;
  const folders =
    cwd.length > 0 ? workingFolders(context, cwd) : [...homeFolders(context), ...hintedFolders(context, hints)];
  const reading = builds.flatMap((build) =>
    folders.map(async (folder) => (await build.namesIn(context.project, folder)) ?? []),
  );
  const lists = (await Promise.all(reading)).flat();
  const having = lists.find(({ names }) => names.has(subject));
  if (having) return found(subject, having.file);
  if (!lists[0]) return undefined;
  const removed = await judgeRemoved(context, mention);
  if (removed || mayBePlaceholder(`${folderFor(subject)}/`) || /module|project/i.test(subject)) return removed;
  const finding = `${lists[0].file} has no module ${subject}`;
  if (lists.some(({ mayHave }) => mayHave(subject)))
    return unchecked("computed_tasks", `${finding} in plain text, but may define more.`);
  if (doubt) return doubted(`The module ${subject}`, doubt);
  return refuted("module_missing", `${finding}.`, { files: [lists[0].file], absence: ["script_call"] });
}

/** Undefined when nothing shows that the name is, or was, that of a part of the build. */
export async function validateModule(context: Context, mention: ModuleMention): Promise<Assessment | undefined> {
  const { subject, doubt, build } = mention;
  if (doubt && !isWeak(doubt)) return undefined;
  if (build) return judgeSelected(context, mention, [build]);
  const manifest = manifestOf(context.project.index, subject, ".");
  if (manifest) return found(subject, manifest);
  if (subject.startsWith(":"))
    return judgeSelected(
      context,
      mention,
      ecosystems().flatMap(({ manifests }) => manifests?.modules ?? []),
    );
  // A module may have become a package or a dependency, but one of another ecosystem is only a namesake.
  const former = manifestOf((await context.project.history.removals()).index, subject, context.file.scope);
  if (former === undefined) return undefined;
  const owners = [ownerOf(former) ?? [...context.manifests.ecosystems()]].flat();
  const own = await Promise.all(owners.map(context.manifests.packagesOf));
  const isPackage = own.flat().some(({ name }) => name === subject || name?.endsWith(`/${subject}`));
  return isPackage || (await context.manifests.declaring(subject)).some(({ name }) => name === subject)
    ? undefined
    : judgeRemoved(context, mention);
}
