import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { ecosystemOf, isSource } from "../files/kinds.ts";
import { foldersUp, manifestIn } from "../files/project.ts";
import type { Context } from "./context.ts";
import { pathsOf, settingsOf } from "./merge.ts";
import type { Packages } from "./packages.ts";
import type { Found, Use } from "./part.ts";

const isProse = (path: string) => /\.(?:mdx?|rst|adoc)$/.test(path);

const isWrittenIn = ({ source }: Ecosystem, path: string) =>
  [...(source?.extensions ?? []), ...(source?.relatedExtensions ?? [])].includes(posix.extname(path).slice(1));

const reads = ({ tool, ecosystem }: Use, path: string) =>
  tool?.reads?.test(path) ?? (ecosystem !== undefined && isWrittenIn(ecosystem, path));

/** The files in a tool's folder and above it that say how it runs. */
export function settingsFiles(context: Context, use: Use): string[] {
  const files = knownSettings.get(use) ?? findSettings(context, use);
  knownSettings.set(use, files);
  return files;
}

/** They are asked for once for each changed file. */
const knownSettings = new WeakMap<Use, string[]>();

function findSettings(context: Context, use: Use): string[] {
  const { tool, ecosystem, cwd } = use;
  const patterns = [tool?.settings, ecosystem?.manifests?.toolSettings].flatMap((each) =>
    each ? new RegExp(`^(?:${each.source})$`) : [],
  );
  const isSettings = (name: string) =>
    ecosystem?.manifests?.names.includes(name) || patterns.some((pattern) => pattern.test(name));
  const around = foldersUp(cwd).flatMap((folder) =>
    context
      .namesIn(folder)
      .filter(isSettings)
      .map((name) => posix.join(folder, name)),
  );
  return [...around, ...settingsOf(context, use).filter((path) => context.project.paths.has(path))];
}

function isGiven(context: Context, use: Use, path: string): boolean {
  const given = pathsOf(context, use);
  return (given.length > 0 ? given : [use.cwd]).some((folder) => isWithin(path, folder));
}

function reachesUse(context: Context, packages: Packages, use: Use, path: string): boolean {
  const { cwd, kinds, ecosystem } = use;
  const [kind] = kinds;
  if (settingsFiles(context, use).includes(path)) return true;
  const owner = packages.ownerOf(path);
  const isUsed = packages.usedBy(cwd).has(owner);
  if (kind === "format") return reads(use, path) && isGiven(context, use, path);
  const isLockfile = ecosystem?.manifests?.lockfiles?.includes(posix.basename(path)) ?? false;
  if (isLockfile && isWithin(cwd, posix.dirname(path))) return true;
  // A linter that knows types can fail in a file that did not change.
  if (kind === "lint") return reads(use, path) && (isGiven(context, use, path) || isUsed);

  const language = ecosystemOf(path);
  const isForeign = ecosystem?.source && isSource(path) && !isWrittenIn(ecosystem, path);
  if (kind !== undefined && kind !== "other" && isProse(path) && kind !== "build" && kind !== "generated") return false;
  if (isForeign && kind === "typecheck") return false;
  const hasOwnManifest = (folder: string) => manifestIn(context.project, folder, ecosystem?.manifests) !== undefined;
  if (isForeign && owner !== packages.ownerOf(cwd) && !hasOwnManifest(owner)) return false;
  if (isWithin(path, packages.ownerOf(cwd) === "." ? cwd : packages.ownerOf(cwd)) || isUsed) return true;
  // Code outside every package of its language may be imported by its path.
  return language !== undefined && language === ecosystem && !hasOwnManifest(owner);
}

/** Whether a change to the file can alter the result of a check. */
export function reaches(context: Context, packages: Packages, check: Found, path: string): boolean {
  if (check.takesFiles) return check.when?.(path) ?? true;
  if (check.foundIn === "settings" || check.definedBy.includes(path)) return true;
  if (check.when?.(path) === false) return false;
  return check.uses.some((use) => reachesUse(context, packages, use, path));
}

/** Whether the check would fail if the file did not parse. Tests and builds need not load every file. */
export function parses(context: Context, check: Found, path: string): boolean {
  return check.uses.some((use) => {
    const readsAll = (use.kinds[0] === "lint" || use.kinds[0] === "format") && !use.tool?.readsOnlyText;
    return readsAll && reads(use, path) && isGiven(context, use, path);
  });
}
