import { foldersUp } from "@crossexamine/verifier";
import { isWeak, type PathMention } from "../extraction/mention.ts";
import { isFileName, mayBePlaceholder, sourceExtensions } from "../extraction/path-shape.ts";
import { knownPackage } from "../extraction/well-known.ts";
import { describeCommit } from "../project/history.ts";
import { extensionOf, folderOf, isWithin, joinPath, nameOf } from "../project/paths.ts";
import { anyOf, escapeRegExp, wordSet } from "../text.ts";
import { type Context, doubted, lineOf, type Outcome, predates, refuted, unchecked } from "./outcome.ts";
import { newNameOf, respelled } from "./renames.ts";

/** A path that was not found where it should be. */
export interface Search {
  context: Context;
  mention: PathMention;
  path: string;
  /** The path without its leading dots and its slashes at either end. */
  tail: string;
  bases: string[];
  /** Where it would be under each base. */
  places: string[];
}

const usualFolders = wordSet(`src lib app apps packages docs doc test tests spec scripts cmd internal pkg crates config
  components examples tools server client backend frontend .github`);
const madeLocally = anyOf(
  /(?:^|\/)(?:node_modules|\.?venv|\.git|dist|build|out|target|coverage|te?mp|logs?|\.cache|\.next|_*generated_*)(?:\/|$)/,
  /(?:^|\/)\.env(?!.*\.(?:example|sample|template)$)|\.local(?:\.|$)|\.(?:gen|generated|g|pb|min)\.\w+$/,
);
const memberAccess = anyOf(
  /^(?:res(?:p|ponse|ult)?|req(?:uest)?|reply|this|self|ctx|body|NextResponse|express|[a-z])\.(?:json|html|xml|css|sql|csv|go)$/,
  /^\w+\.(?:properties|template|sample|example|lock|mod|conf|cfg|mm?)$/,
);
/** Files that tools look for in any project, and that texts about those tools name. */
const conventionalNames = wordSet(`AGENTS.md AGENTS.override.md CLAUDE.md GEMINI.md SKILL.md MEMORY.md .cursorrules
  index.js index.ts __init__.py mod.rs`);

async function removalOf({ context, mention, tail, places }: Search, anywhere: boolean) {
  const { index, commitOf } = await context.project.history.removals();
  const isLoose = anywhere && ["span", "word", "argument"].includes(mention.form);
  const inScope = isLoose ? index.endingIn(tail).filter((path) => isWithin(path, context.file.scope)) : [];
  const path = places.find((place) => index.has(place)) ?? inScope[0];
  return path === undefined ? undefined : { path, commit: commitOf(path) };
}

async function refuteByHistory(search: Search, { path, commit }: { path: string; commit: string | undefined }) {
  const renamed = await newNameOf(search.context.project, path);
  const fate = renamed ? `renamed it to ${renamed}` : "removed it";
  const message = `${search.path} does not exist: ${describeCommit(commit)} ${fate}.`;
  const replacement = renamed && respelled(search.mention, path, renamed);
  return refuted(renamed ? "path_renamed" : "path_removed", message, {
    commit,
    replacement,
    files: renamed ? [renamed] : [],
  });
}

/** Something of that name lies elsewhere. The line is stale only if it was written for the file that has since gone. */
export async function judgeMoved(search: Search): Promise<Outcome | undefined> {
  const { context, mention, tail } = search;
  const isSpecific = mention.form === "tree" || tail.includes("/");
  if (!isSpecific || mention.doubt) return undefined;
  const removal = await removalOf({ ...search, places: search.places.slice(0, 1) }, false);
  const line = lineOf(context.file, mention);
  return removal && (await predates(context, line, removal.commit)) ? refuteByHistory(search, removal) : undefined;
}

/** Without history, whether the text can only be meant as a path of this repository. */
function isPlainlyPath({ context, mention, path, tail, bases }: Search): boolean {
  const { index } = context.project;
  const [first = "", ...rest] = tail.split("/");
  if (mention.form === "tree" || mention.form === "import") return true;
  if (mention.form === "link")
    return isFileName(tail) ? !/^\/|\.html$/.test(path) || index.has(first) : /^\.|\/$/.test(path);
  if (rest.length === 0) {
    if (path.endsWith("/")) return !path.startsWith("/") && usualFolders.has(first);
    const isProduct = /^[A-Z][\w-]*\.js$/.test(tail) || knownPackage(tail) !== undefined;
    const hasKin = () => [...index.files].some((file) => file.endsWith(`.${extensionOf(tail)}`));
    return (
      !isProduct &&
      !memberAccess.test(tail) &&
      !conventionalNames.has(tail) &&
      (mention.form === "argument" || hasKin())
    );
  }
  // `a.ts/b.ts` names two files.
  if ([first, ...rest.slice(0, -1)].some((segment) => isFileName(segment) && !segment.startsWith("."))) return false;
  const startsHere = (start: string) => bases.some((base) => index.folders.has(joinPath(base, start)));
  const isSource = sourceExtensions.has(extensionOf(tail));
  if (path.startsWith("/"))
    return startsHere(first) && ((isSource && !tail.endsWith(".js")) || (usualFolders.has(first) && first === "src"));
  if (isFileName(tail) || path.endsWith("/")) {
    return (
      startsHere(first) ||
      usualFolders.has(first) ||
      (isSource && index.endingIn(first).length > 0) ||
      mention.form === "argument"
    );
  }
  return (
    startsHere(first) && (path.startsWith("./") || first === "src" || (rest.length > 1 && startsHere(folderOf(tail))))
  );
}

/** Code that names a missing file probably makes it, or reads it from some other place. */
async function isNamedByCode({ context, mention, tail }: Search): Promise<boolean> {
  const extension = extensionOf(tail);
  const isWritten =
    sourceExtensions.has(extension) && (tail.includes("/") || !/^(?:md|js|css|sql|sh)$/.test(extension));
  if (isWritten || mention.form === "link" || mention.form === "import") return false;
  const name = isFileName(tail) ? nameOf(tail) : tail;
  const quoted = new RegExp(
    `["'\`/ =]${escapeRegExp(name)}${name.includes(".") || name.includes("/") ? "(?![\\w-])" : `["'/]`}`,
  );
  const lines = await context.project.search(name);
  return !lines || lines.some(({ text }) => quoted.test(text) && !/^\s*(?:\/\/|#|\/?\*)/.test(text));
}

function wrongCase({ context, mention, path, tail, places }: Search): Outcome | undefined {
  const lowered = places.map((place) => place.toLowerCase());
  const actual = context.project.index.endingInAnyCase(tail).find((found) => lowered.includes(found.toLowerCase()));
  if (actual === undefined) return undefined;
  const replacement = respelled(mention, places[lowered.indexOf(actual.toLowerCase())] ?? tail, actual);
  return refuted("wrong_case", `${path} does not exist in that letter case; there is ${actual}.`, {
    files: [actual],
    replacement,
  });
}

export async function judgeMissing(search: Search): Promise<Outcome | undefined> {
  const { context, mention, path, tail, places } = search;
  const { project, manifests } = context;
  const isPlain = isPlainlyPath(search);
  const orNothing = (outcome: Outcome) => (isPlain ? outcome : undefined);
  // `lodash/fp` is a module, and `/api/orders` a route.
  if (!isPlain && (path.startsWith("/") || (await manifests.declaring(tail.split("/")[0] ?? "")).length > 0))
    return undefined;
  if (places.some(project.isIgnored) || madeLocally.test(tail)) {
    return orNothing(unchecked("ignored_path", `${path} is not here, but it is ignored or made locally.`));
  }
  if (places.some((place) => foldersUp(folderOf(place)).some((folder) => project.index.files.has(folder)))) {
    return orNothing(unchecked("behind_link", `${path} lies in a submodule or behind a link.`));
  }
  const { doubt } = mention;
  if (doubt && !isWeak(doubt)) return orNothing(doubted(path, doubt));

  const isStandIn = mayBePlaceholder(path) && mention.form !== "import";
  const removal = conventionalNames.has(tail) && !isPlain ? undefined : await removalOf(search, true);
  const isCertain = isPlain && !doubt && !isStandIn;
  const wording = tail.includes("/") ? mention.subject : lineOf(context.file, mention);
  if (doubt === "example" && !tail.includes("/") && mention.form !== "tree") return orNothing(doubted(path, doubt));
  if (removal && ((isCertain && tail.includes("/")) || (await predates(context, wording, removal.commit)))) {
    return refuteByHistory(search, removal);
  }
  if (isStandIn || !(isPlain || (removal && (isFileName(tail) || path.endsWith("/"))))) return undefined;
  if (doubt) return doubted(path, doubt);
  const miscased = wrongCase(search);
  if (miscased) return miscased;
  if (!tail.includes("/") && mention.form !== "link" && project.index.has(".gitmodules") && !removal) {
    return unchecked("behind_link", `${path} was not found, but it may lie in a submodule.`);
  }
  if (await isNamedByCode(search)) {
    return unchecked("named_by_code", `${path} was not found, but the code names it, so it may be made at run time.`);
  }
  if (removal) return refuteByHistory(search, removal);
  const namesakes = project.index.endingIn(nameOf(tail));
  const aside = namesakes.length === 1 ? ` There is ${namesakes[0]}.` : "";
  return refuted("path_missing", `${path} does not exist.${aside}`, { byAbsence: mention.form !== "import" });
}
