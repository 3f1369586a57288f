import { isWithin } from "@crossexamine/core/internal";
import { foldersUp, lockfiles } from "@crossexamine/verifier/internal";
import type { ManagerMention } from "../extraction/mention.ts";
import { nodeManagers } from "../extraction/script-calls.ts";
import { folderOf, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, proven, refuted, unchecked } from "./assessment.ts";
import { hintedFolders, workingFolders } from "./folders.ts";

export const pythonLockfiles = {
  uv: ["uv.lock"],
  poetry: ["poetry.lock"],
  pipenv: ["Pipfile.lock"],
  pdm: ["pdm.lock"],
};

interface Sign {
  manager: string;
  file: string;
}

const lockfilesLike = (manager: string): [string, string[]][] =>
  Object.entries(nodeManagers.has(manager) ? lockfiles : pythonLockfiles);

/** What the nearest folder with any sign of a manager shows. A `packageManager` field outweighs lockfiles if it has its own. */
async function signsAbove({ project, manifests }: Context, start: string, manager: string): Promise<Sign[]> {
  for (const folder of foldersUp(start)) {
    const declared = nodeManagers.has(manager) && (await manifests.packageIn(folder))?.packageManager?.split("@")[0];
    const signs = lockfilesLike(manager)
      .flatMap(([manager, names]) => names.map((name) => ({ manager, file: joinPath(folder, name) })))
      .filter(({ file }) => project.index.has(file));
    if (declared && nodeManagers.has(declared)) {
      const isLocked = signs.some((sign) => sign.manager === declared);
      const rivals = isLocked ? [] : signs.filter((sign) => sign.manager === manager);
      return [{ manager: declared, file: joinPath(folder, "package.json") }, ...rivals];
    }
    if (signs.length > 0) return signs;
  }
  return [];
}

/** A sign that the manager serves some part of the scope, or serves it without a committed lockfile. */
async function otherUseOf(
  context: Context,
  manager: string,
  { form, cwd }: ManagerMention,
): Promise<string | undefined> {
  const { project, file } = context;
  const names = lockfilesLike(manager).find(([name]) => name === manager)?.[1] ?? [];
  const below = names
    .flatMap((name) => project.index.endingIn(name))
    .filter((path) => isWithin(folderOf(path), file.scope));
  const subproject = below.find((path) => folderOf(path) !== file.scope && !/fixture|example|template|test/.test(path));
  if (subproject && cwd.length === 0) return subproject;
  const pyproject = joinPath(file.scope, "pyproject.toml");
  if ((await project.read(pyproject))?.includes(`[tool.${manager}`)) return pyproject;
  // Bun is also a runtime.
  return manager === "bun" && form === "prose" ? (await context.manifests.declaring("bun"))[0]?.file : undefined;
}

async function installsOwnPackage({ manifests }: Context, { packages }: ManagerMention): Promise<boolean> {
  if (packages.length === 0) return false;
  const own = await Promise.all(manifests.packageFolders().map(manifests.packageIn));
  return own.some((manifest) => packages.some((name) => name.replace(/(?<=.)@.*/, "") === manifest?.name));
}

export async function validateManager(context: Context, mention: ManagerMention): Promise<Assessment | undefined> {
  const { form, cwd, hints, doubt, alternatives } = mention;
  const manager = mention.subject.toLowerCase();
  if (doubt === "negated" || doubt === "historical" || (await installsOwnPackage(context, mention))) return undefined;
  const folders =
    cwd.length > 0 ? workingFolders(context, cwd) : [context.file.scope, ...hintedFolders(context, hints)];
  const signsByFolder = await Promise.all(folders.map((folder) => signsAbove(context, folder, manager)));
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
  const inScope = form === "run" ? await signsAbove(context, context.file.scope, manager) : [];
  if (inScope.some((sign) => sign.manager === manager)) return undefined;
  const otherUse = await otherUseOf(context, manager, mention);
  if (otherUse) return unchecked("several_managers", `${finding}, but ${otherUse} points to ${manager}.`);
  return refuted("wrong_manager", `${finding}.`, { files, replacement: actual.length === 1 ? actual[0] : undefined });
}
