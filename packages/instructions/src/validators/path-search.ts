import type { PathMention } from "../extraction/mention.ts";
import { isFileName, sourceExtensions } from "../extraction/path-shape.ts";
import { knownPackage } from "../extraction/well-known.ts";
import { extensionOf, folderOf, joinPath, nameOf } from "../project/paths.ts";
import { anyOf, wordSet } from "../text.ts";
import type { Context } from "./assessment.ts";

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

export const branchPrefixes = wordSet("feat feature fix docs test tests chore ci refactor release");

const receiver = /res(?:p|ponse|ult)?|req(?:uest)?|reply|this|self|ctx|body|NextResponse|express|[a-z]/;
const memberAccess = anyOf(
  new RegExp(String.raw`^(?:${receiver.source})\.(?:json|html|xml|css|sql|csv|go)$`),
  /^\w+\.(?:properties|template|sample|example|lock|mod|conf|cfg|mm?)$/,
);
const productName = /^[A-Z][\w-]*\.js$/;

/** Files that tools look for in any project, and that texts about those tools name. */
export const conventionalNames =
  wordSet(`AGENTS.md AGENTS.override.md CLAUDE.md GEMINI.md SKILL.md MEMORY.md .cursorrules
  index.js index.ts __init__.py conftest.py mod.rs loading.tsx error.tsx not-found.tsx`);

/** A link can also lead to a page of a site. */
function isLinkToFile({ context, path, tail }: Search): boolean {
  if (!isFileName(tail)) return path.startsWith(".") || path.endsWith("/");
  const { index } = context.project;
  // A site makes a page of a Markdown file only if some folder holds that file.
  const mayBePage = !tail.endsWith(".md") || index.endingIn(tail).length > 0;
  return !(mayBePage && (path.startsWith("/") || path.endsWith(".html"))) || index.has(tail.split("/", 1)[0] ?? "");
}

function isBareFileName({ context, mention, path, tail }: Search): boolean {
  if (path.endsWith("/")) return !path.startsWith("/") && (mention.isEntry || usualFolders.has(tail));
  if (productName.test(tail) || knownPackage(tail) || memberAccess.test(tail) || conventionalNames.has(tail))
    return false;
  if (mention.form === "argument") return true;
  const ending = `.${extensionOf(tail)}`;
  return [...context.project.paths].some((file) => file.endsWith(ending));
}

function isNestedPath({ context, mention, path, tail, bases }: Search): boolean {
  const { index } = context.project;
  const folders = tail.split("/").slice(0, -1);
  const [first = ""] = folders;
  // `a.ts/b.ts` names two files.
  if (folders.some((folder) => isFileName(folder) && !folder.startsWith("."))) return false;
  const isHere = (folder: string) => bases.some((base) => index.folders.has(joinPath(base, folder)));
  const isEntry = mention.isEntry && !productName.test(nameOf(tail));
  const isSource = sourceExtensions.has(extensionOf(tail));

  // Routes look like this too, and may end in `.js` or `.json`.
  if (path.startsWith("/")) return isHere(first) && (first === "src" || (isSource && !tail.endsWith(".js")));
  if (isFileName(tail) || path.endsWith("/")) {
    const startsSomewhere = isSource && (isEntry || index.endingIn(first).length > 0);
    return isHere(first) || usualFolders.has(first) || startsSomewhere || mention.form === "argument";
  }
  // So do branches and module names.
  if (path.startsWith("./")) return isHere(first) || usualFolders.has(first);
  const mayBeBranch = branchPrefixes.has(first) || !isEntry;
  return isHere(first) && (first === "src" || ((folders.length > 1 || !mayBeBranch) && isHere(folderOf(tail))));
}

/** Without history, whether the text can only be meant as a path of this repository. */
export function isPlainlyPath(search: Search): boolean {
  const { form, faint } = search.mention;
  if (faint) return false;
  if (form === "tree" || form === "import") return true;
  if (form === "link") return isLinkToFile(search);
  return search.tail.includes("/") ? isNestedPath(search) : isBareFileName(search);
}
