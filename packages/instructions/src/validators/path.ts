import { isAbsolute } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { PathMention } from "../extraction/mention.ts";
import { isFileName, sourcesOf } from "../known/files.ts";
import { folderOf, isOutside, joinPath, nameOf } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import { judgeAnchor } from "./anchor.ts";
import { type Assessment, type Context, proven, unchecked } from "./assessment.ts";
import { hintedFolders, homeFolders, workingFolders } from "./folders.ts";
import { expandBraces, globPattern } from "./globs.ts";
import { judgeLabel } from "./label.ts";
import { judgeMissing } from "./missing-path.ts";
import { judgeModulePath } from "./module-path.ts";
import { judgeMovedPattern } from "./moved-pattern.ts";
import type { Search } from "./path-search.ts";
import { judgeMoved } from "./removed-path.ts";
import { judgeSamplePath } from "./sample-path.ts";
import { missingParentOf, placeTree } from "./tree-base.ts";

const exists = (path: string, found: string[]) =>
  proven("path_found", found[0] === joinPath(path) ? `${path} exists.` : `${path} exists, as ${found[0]}.`, found);

const outside = (path: string) => unchecked("outside_repository", `${path} lies outside the repository.`);

const isRooted = ({ index }: Project, path: string) => index.has(path.split("/", 1)[0] ?? "");

/** Some sources are imported under the name of their output, and modules and pages are named without an extension. */
function otherSpellings({ index }: Project, tail: string): string[] {
  if (isFileName(tail)) return sourcesOf(tail).flatMap((source) => index.endingIn(source));
  const withoutMember = tail.replace(/(?<=\w)\.[A-Za-z_]\w*$/, "");
  return [tail, withoutMember].flatMap((stem) => index.endingInStem(stem)).concat(index.endingIn(withoutMember));
}

/** A path that starts with `core/` can be short for a file below `core/src/`. */
function inModule({ index }: Project, tail: string): string[] {
  const [module, ...rest] = tail.split("/");
  return rest.length > 0 ? index.endingIn(rest.join("/")).filter((path) => `/${path}`.includes(`/${module}/src/`)) : [];
}

function basesOf(context: Context, mention: PathMention): string[] {
  const { form, cwd, hints } = mention;
  if (form === "link" || form === "import") return unique([folderOf(context.file.path), ...homeFolders(context)]);
  return unique([...workingFolders(context, cwd), ...homeFolders(context), ...hintedFolders(context, hints)]);
}

function judgeGlob({ project }: Context, path: string): Assessment {
  const pattern = globPattern(joinPath(path).replace(/^(?:\.\.\/)+/, ""));
  for (const entries of [project.index.folders, project.index.files]) {
    for (const entry of entries) if (pattern.test(entry)) return exists(path, [entry]);
  }
  return unchecked("pattern_unmatched", `Nothing matches ${path}, but a pattern need not match anything yet.`);
}

async function judgePath(
  context: Context,
  mention: PathMention,
  path: string,
  bases: string[],
): Promise<Assessment | undefined> {
  const { project } = context;
  const { form } = mention;
  if (path.includes("*")) {
    if (mention.faint) return undefined;
    const fixedPart = path.slice(0, path.lastIndexOf("/", path.indexOf("*")) + 1);
    const matched = judgeGlob(context, path);
    // `docs/*` may be a branch's name.
    const isSpecific = /\w\/./.test(fixedPart) || (/\w/.test(fixedPart) && isFileName(path));
    if (matched.verdict === "proven") return matched;
    const moved = await judgeMovedPattern(context, mention, path);
    if (moved || !isSpecific) return moved ?? matched;
    const folder = await judgePath(context, mention, fixedPart, bases);
    // One name cannot replace a pattern.
    return folder?.verdict === "refuted" ? { ...folder, replacement: undefined } : matched;
  }
  const readings = bases.map((base) => joinPath(base, path));
  const places = unique(readings.filter((place) => !isOutside(place)));
  const present = places.find((place) => project.index.has(place)) ?? places.find(project.hasUnlisted);
  if (present !== undefined) return (await judgeAnchor(context, mention, present)) ?? exists(path, [present]);
  // From the root, `../tools/` is a neighbouring checkout. Only a link is sure to start at its own file.
  const mayLeave = form !== "link" && readings.some(isOutside) && !places.some((place) => isRooted(project, place));
  if (isOutside(readings[0] ?? "/") || mayLeave) return mention.faint ? undefined : outside(path);

  const tail = joinPath(path).replace(/^(?:\.\.\/)+/, "");
  const search: Search = { context, mention, path, tail, bases, places };
  if (form === "link" || form === "import") {
    const page = otherSpellings(project, tail).filter(() => !isFileName(tail));
    return page.length > 0 ? exists(path, page) : judgeMissing(search);
  }
  if (form === "tree") {
    // A diagram may leave out the folders in between.
    const deeper = project.index.endingIn(nameOf(tail)).filter((found) => isWithin(found, folderOf(places[0] ?? ".")));
    return deeper.length > 0 ? ((await judgeMoved(search)) ?? exists(path, deeper)) : judgeMissing(search);
  }
  const elsewhere = project.index.endingIn(tail);
  if (elsewhere.length > 0) return (await judgeMoved(search)) ?? exists(path, elsewhere);
  const isLoose = !path.endsWith("/") && !mention.faint;
  const shortened = form === "argument" ? [] : inModule(project, tail);
  const spelled = isLoose ? [...otherSpellings(project, tail), ...shortened] : [];
  return spelled.length > 0 ? ((await judgeMoved(search)) ?? exists(path, spelled)) : judgeMissing(search);
}

async function judgeAll(context: Context, mention: PathMention, path: string, bases: string[]) {
  const outcomes = await Promise.all(expandBraces(path).map((each) => judgePath(context, mention, each, bases)));
  const worst =
    outcomes.find((each) => each?.verdict === "refuted") ?? outcomes.find((each) => each?.verdict !== "proven");
  // One name cannot replace a list.
  return worst && path.includes("{") ? { ...worst, replacement: undefined } : (worst ?? outcomes[0]);
}

/** Undefined when nothing shows that the text is a path at all. */
export async function validatePath(context: Context, mention: PathMention): Promise<Assessment | undefined> {
  const { tree, hints, cwd, path, doubt, form } = mention;
  // The user's own files point to what lies beside them.
  if (isAbsolute(context.file.path) && (form === "import" || form === "link")) return outside(path);
  if (form === "sample") return judgeSamplePath(context, mention);
  if (form === "module") return judgeModulePath(context, mention);
  if (form === "label") return judgeLabel(context, mention);
  if (path === "") {
    const own = context.file.path;
    return (
      (await judgeAnchor(context, mention, own)) ??
      (doubt ? undefined : proven("path_found", `${own} has ${mention.subject}.`, [own]))
    );
  }
  if (!tree) {
    const isLost = cwd.length > 0 && workingFolders(context, cwd).length === 0;
    return judgeAll(context, isLost ? { ...mention, doubt: "elsewhere" } : mention, path, basesOf(context, mention));
  }
  const { base, pathOf, drawn, foreign } = await placeTree(context, tree, hints);
  const entry = pathOf(path);
  if (entry === ".") return undefined;
  const drawnParent = missingParentOf(context, base, entry, drawn);
  if (drawnParent && !context.project.hasUnlisted(joinPath(base, entry))) {
    if (mention.faint) return undefined;
    return unchecked("parent_missing", `${entry} hangs from ${drawnParent}, which is judged on its own line.`);
  }
  const placed = { ...mention, doubt: doubt ?? (foreign ? "example" : undefined) };
  // A diagram of one part may also draw what lies beside the instruction file, such as that file itself.
  const { scope } = context.file;
  const isWhole = entry.includes("/") ? mention.subject === path : isFileName(entry);
  const isBeside = isWhole && context.project.index.has(joinPath(scope, entry));
  return judgeAll(context, placed, path.endsWith("/") ? `${entry}/` : entry, isBeside ? [base, scope] : [base]);
}
