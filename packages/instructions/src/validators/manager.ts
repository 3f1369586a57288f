import { isWithin } from "@crossexamine/core";
import { foldersUp } from "@crossexamine/ecosystems";
import type { ManagerMention } from "../extraction/mention.ts";
import { type KnownManager, managerNamed } from "../known/manifests.ts";
import { folderOf, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, proven, refuted, unchecked } from "./assessment.ts";
import { hintedFolders, workingFolders } from "./folders.ts";

interface Sign {
  manager: string;
  file: string;
}

/**
 * What the nearest folder with any sign of a manager shows. A manager that the manifest names outweighs the files of
 * other managers, provided that its own are there too.
 */
async function signsAbove({ project }: Context, start: string, manager: KnownManager): Promise<Sign[]> {
  const { manifests } = manager.ecosystem;
  for (const folder of foldersUp(start)) {
    const declared = await manifests?.managerNamedIn?.(project, folder);
    const signs = (manifests?.managers ?? [])
      .flatMap(({ name, files }) => files.map((file) => ({ manager: name, file: joinPath(folder, file) })))
      .filter(({ file }) => project.index.has(file));
    if (declared) {
      const isLocked = signs.some((sign) => sign.manager === declared.manager);
      return [declared, ...(isLocked ? [] : signs.filter((sign) => sign.manager === manager.name))];
    }
    if (signs.length > 0) return signs;
  }
  return [];
}

/** A sign that the manager serves some part of the scope, or serves it without a committed lockfile. */
async function otherUseOf(
  context: Context,
  manager: KnownManager,
  { form, cwd }: ManagerMention,
): Promise<string | undefined> {
  const { project, file } = context;
  const below = manager.files
    .flatMap((name) => project.index.endingIn(name))
    .filter((path) => isWithin(folderOf(path), file.scope));
  const subproject = below.find((path) => folderOf(path) !== file.scope && !/fixture|example|template|test/.test(path));
  if (subproject && cwd.length === 0) return subproject;
  const settings = await manager.settingsIn?.(project, file.scope);
  if (settings || !manager.hasOtherUses || form !== "prose") return settings;
  return (await context.manifests.declaring(manager.name))[0]?.file;
}

/** A line that installs the project's own package speaks to its users, who choose their own manager. */
async function installsOwnPackage({ manifests }: Context, { ecosystem }: KnownManager, packages: string[]) {
  if (packages.length === 0) return false;
  const own = await manifests.packagesOf(ecosystem);
  return own.some(({ name }) => packages.some((installed) => installed.replace(/(?<=.)@.*/, "") === name));
}

export async function validateManager(context: Context, mention: ManagerMention): Promise<Assessment | undefined> {
  const { form, cwd, hints, doubt, alternatives } = mention;
  const manager = mention.subject.toLowerCase();
  const known = managerNamed(manager);
  if (!known || doubt === "negated" || doubt === "historical") return undefined;
  if (await installsOwnPackage(context, known, mention.packages)) return undefined;
  const folders =
    cwd.length > 0 ? workingFolders(context, cwd) : [context.file.scope, ...hintedFolders(context, hints)];
  const signsByFolder = await Promise.all(folders.map((folder) => signsAbove(context, folder, known)));
  const own = signsByFolder.flat().find((sign) => sign.manager === manager);
  const signs = signsByFolder[0] ?? [];
  // Each script call has a Case of its own, and need not also vouch for its manager.
  if (form === "run" && (own || signs.length === 0)) return undefined;
  if (own) return proven("manager_matches", `${own.file} shows that ${manager} is the package manager.`, [own.file]);
  if (signs.length === 0) return unchecked("no_lockfile", `No lockfile or manifest says whether ${manager} is in use.`);

  const actual = unique(signs.map((sign) => sign.manager));
  const files = signs.map((sign) => sign.file);
  const finding = `The package manager is ${actual.join(" or ")}, not ${manager}, as ${files[0]} shows`;
  if ((doubt && doubt !== "to_be_created") || actual.some((name) => alternatives.includes(name))) {
    return unchecked("offered_as_option", `${finding}, but the text does not insist on ${manager}.`);
  }
  // The project's own manager can start a script in any folder, whatever lockfile has strayed there.
  const inScope = form === "run" ? await signsAbove(context, context.file.scope, known) : [];
  if (inScope.some((sign) => sign.manager === manager)) return undefined;
  const otherUse = await otherUseOf(context, known, mention);
  if (otherUse) return unchecked("several_managers", `${finding}, but ${otherUse} points to ${manager}.`);
  return refuted("wrong_manager", `${finding}.`, { files, replacement: actual.length === 1 ? actual[0] : undefined });
}
