import type { PathMention } from "../extraction/mention.ts";
import { conventionalFiles, endsLikeLibrary, isFileName, isHandWritten, isLookalike } from "../known/files.ts";
import { knownPackage } from "../known/packages.ts";
import { extensionOf, folderOf, joinPath, nameOf } from "../project/paths.ts";
import { wordSet } from "../text.ts";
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

export const usualFolders =
  wordSet(`src lib app apps packages docs doc test tests spec scripts cmd internal pkg crates config
  components examples tools server client backend frontend .github`);

export const branchPrefixes = wordSet("feat feature fix docs test tests chore ci refactor release");

const isProductName = (name: string) => /^[A-Z][\w-]*\.\w+$/.test(name) && endsLikeLibrary(name);
const agentFiles = wordSet("AGENTS.md AGENTS.override.md CLAUDE.md GEMINI.md SKILL.md MEMORY.md .cursorrules");

/** Tools look for such a file in any project, and texts about those tools name it. */
export const isConventional = (name: string): boolean => agentFiles.has(name) || conventionalFiles().has(name);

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
  if (isProductName(tail) || knownPackage(tail) || isLookalike(tail) || isConventional(tail)) return false;
  if (mention.form === "argument") return true;
  const ending = `.${extensionOf(tail)}`;
  return [...context.project.paths].some((file) => file.endsWith(ending));
}

function isNestedPath({ context, mention, path, tail, bases }: Search): boolean {
  const { index } = context.project;
  const folders = tail.split("/").slice(0, -1);
  const [first = ""] = folders;
  // A slash after a file's name separates two files.
  if (folders.some((folder) => isFileName(folder) && !folder.startsWith("."))) return false;
  const isHere = (folder: string) => bases.some((base) => index.folders.has(joinPath(base, folder)));
  const isEntry = mention.isEntry && !isProductName(nameOf(tail));
  const isSource = isHandWritten(tail);

  // Routes also start with a slash, and may end like a library or a data file.
  if (path.startsWith("/")) return isHere(first) && (first === "src" || (isSource && !endsLikeLibrary(tail)));
  if (isFileName(tail) || path.endsWith("/")) {
    const startsSomewhere = isSource && (isEntry || index.endingIn(first).length > 0);
    return isHere(first) || usualFolders.has(first) || startsSomewhere || mention.form === "argument";
  }
  // Without an extension, the text may also be the name of a branch or a module.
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
