import { isWithin } from "@crossexamine/core";
import { anyOf, escapeRegExp } from "@crossexamine/core/internal";
import { foldersUp } from "@crossexamine/ecosystems";
import { isWeak } from "../extraction/mention.ts";
import { isFileName, isHandWritten, isInLocalFolder, isOftenGenerated } from "../known/files.ts";
import { extensionOf, folderOf, joinPath, nameOf } from "../project/paths.ts";
import { isCommentLine } from "../project/search.ts";
import { type Assessment, doubted, unchecked } from "./assessment.ts";
import type { Search } from "./path-search.ts";
import type { Removal } from "./removed-path.ts";

const madeLocally = anyOf(
  /(?:^|\/)(?:\.git|dist|build|out|coverage|te?mp|logs?|\.cache|_*generated_*)(?:\/|$)/,
  /(?:^|\/)\.env(?!.*\.(?:example|sample|template)$)|\.local(?:\.|$)|\.(?:production|development|secrets?)\.json$|\.(?:gen|generated|g|pb|min)\.\w+$/,
);
/** Bare names near such a path may be that folder's files. */
const outsideFolder = /^(?:~|\$\{?[A-Z_]+\}?|%[A-Z]+%|\/(?:etc|var|tmp|opt|usr))[/\\]/;

/** Texts about agents and editors name these whether or not the project has one. */
const toolSettings = anyOf(
  /^\.(?:claude|codex|cursor|gemini|vscode)\/(?:settings|config|mcp|hooks)\.\w+$/,
  /^\.(?:claude|codex|cursor|gemini|github)\/(?:rules|instructions|prompts|commands|agents|skills)$/,
);

/** Why the path may be absent from a checkout that is in good order. */
export function excuseFor(
  { context: { project }, mention, path, tail, places }: Search,
  removal: Removal | undefined,
): Assessment | undefined {
  const { doubt, form } = mention;
  // Git knows which of the possible places was meant.
  const isIgnored = (removal ? [...places.slice(0, 1), removal.path] : places).some(project.isIgnored);
  if (isIgnored || madeLocally.test(tail) || isInLocalFolder(tail)) {
    return unchecked("ignored_path", `${path} is not here, but it is ignored or made locally.`);
  }
  if (places.some((place) => foldersUp(folderOf(place)).some((folder) => project.index.files.has(folder)))) {
    return unchecked("behind_link", `${path} lies in a submodule or behind a link.`);
  }
  if (toolSettings.test(tail)) return doubted(path, doubt ?? "optional");
  const isBare = form !== "tree" && !tail.includes("/");
  // A list of the project's examples names real folders.
  const isListedCode = mention.isEntry && path.endsWith("/") && removal?.wasCode;
  if (doubt && (!isWeak(doubt) || (isBare && doubt === "example" && !isListedCode))) return doubted(path, doubt);
  const isUnseenFolder = (hint: string) =>
    !removal && hint.endsWith("/") && project.index.endingIn(joinPath(hint)).length === 0;
  const isNearOutside =
    (form === "span" || form === "word") &&
    mention.hints.some((hint) => outsideFolder.test(hint) || (hint !== mention.subject && isUnseenFolder(hint)));
  const mayLieElsewhere = isBare && !removal?.wasCode && (doubt === "elsewhere" || isNearOutside);
  return mayLieElsewhere ? doubted(path, "elsewhere") : undefined;
}

/** Why a name without a folder, which git has never seen, may belong to something else. */
export async function excuseForBareName({ context, mention, path, tail }: Search): Promise<Assessment | undefined> {
  if (tail.includes("/") || (mention.form !== "span" && mention.form !== "word")) return undefined;
  if (!mention.pointedAt && !mention.isEntry) return doubted(path, "elsewhere");
  const submodules = [...((await context.project.read(".gitmodules")) ?? "").matchAll(/^[ \t]*path ?= ?(.+)/gm)];
  const hasSubmodules = submodules.some(([, folder = ""]) => isWithin(folder, context.file.scope));
  return hasSubmodules ? unchecked("behind_link", `${path} was not found, but it may lie in a submodule.`) : undefined;
}

/** Data of a kind that programs often write belongs to the repository only where its folder holds others of its kind. */
export function excuseForOutput({ context, mention, path, tail, places }: Search): Assessment | undefined {
  const extension = extensionOf(tail);
  if (!isOftenGenerated(tail) || isHandWritten(tail) || (mention.form !== "span" && mention.form !== "word"))
    return undefined;
  const folders = new Set(tail.includes("/") ? places.map(folderOf) : []);
  const hasKin = [...context.project.paths].some(
    (file) => file.endsWith(`.${extension}`) && folders.has(folderOf(file)),
  );
  return hasKin ? undefined : doubted(path, "to_be_created");
}

/** Code that names a missing file probably makes it, or reads it from some other place. */
export async function isNamedByCode({ context, mention, tail }: Search): Promise<boolean> {
  const isByHand = isHandWritten(tail) && (tail.includes("/") || !isOftenGenerated(tail));
  if (isByHand || mention.form === "link" || mention.form === "import") return false;
  const name = isFileName(tail) ? nameOf(tail) : tail;
  // A plain word counts only where it ends a string or a folder's name.
  const end = /[./]/.test(name) ? String.raw`(?![\w-])` : `["'/]`;
  const use = new RegExp(`["'\`/ =(]${escapeRegExp(name)}${end}`);
  const lines = await context.project.search(name);
  return !lines || lines.some(({ text }) => use.test(text) && !isCommentLine(text));
}
