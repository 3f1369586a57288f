import { escapeRegExp, isWithin } from "@crossexamine/core/internal";
import { foldersUp } from "@crossexamine/verifier/internal";
import { isWeak } from "../extraction/mention.ts";
import {
  isCodeFile,
  isFileName,
  isOftenGenerated,
  mayBePlaceholder,
  sourceExtensions,
} from "../extraction/path-shape.ts";
import { extensionOf, folderOf, nameOf } from "../project/paths.ts";
import { isCommentLine } from "../project/search.ts";
import { anyOf, wordSet } from "../text.ts";
import { type Context, doubted, lineOf, type Outcome, predates, refuted, unchecked } from "./outcome.ts";
import { branchPrefixes, conventionalNames, isPlainlyPath, type Search } from "./path-search.ts";
import { signsOfPath } from "./path-signs.ts";
import { mayBeMadeAgain, type Removal, refuteByHistory, removalOf, wasKeptOnPurpose } from "./removed-path.ts";
import { respelled } from "./renames.ts";

const madeLocally = anyOf(
  /(?:^|\/)(?:node_modules|\.?venv|\.git|dist|build|out|target|coverage|te?mp|logs?|\.cache|\.next|_*generated_*)(?:\/|$)/,
  /(?:^|\/)\.env(?!.*\.(?:example|sample|template)$)|\.local(?:\.|$)|\.(?:production|development|secrets?)\.json$|\.(?:gen|generated|g|pb|min)\.\w+$/,
);
/** Bare names near such a path may be that folder's files. */
const outsideFolder = /^(?:~|\$\{?[A-Z_]+\}?|%[A-Z]+%|\/(?:etc|var|tmp|opt|usr))[/\\]/;

/** Texts about agents and editors name these whether or not the project has one. */
const toolSettings = anyOf(
  /^\.(?:claude|codex|cursor|gemini|vscode)\/(?:settings|config|mcp|hooks)\.\w+$/,
  /^\.(?:claude|codex|cursor|gemini|github)\/(?:rules|instructions|prompts|commands|agents|skills)$/,
);

/** Kinds of file that are more often a program's output than part of a repository. */
const usuallyOutput = wordSet("png jpg jpeg gif webp svg pdf csv tsv jsonl lock txt xml html");

/** Why the path may be absent from a checkout that is in good order. */
function excuseFor(
  { context: { project }, mention, path, tail, places }: Search,
  removal: Removal | undefined,
): Outcome | undefined {
  const { doubt, form } = mention;
  // Git knows which of the possible places was meant.
  const isIgnored = (removal ? [...places.slice(0, 1), removal.path] : places).some(project.isIgnored);
  if (isIgnored || madeLocally.test(tail)) {
    return unchecked("ignored_path", `${path} is not here, but it is ignored or made locally.`);
  }
  if (places.some((place) => foldersUp(folderOf(place)).some((folder) => project.index.files.has(folder)))) {
    return unchecked("behind_link", `${path} lies in a submodule or behind a link.`);
  }
  const isBare = form !== "tree" && !tail.includes("/");
  if (doubt && (!isWeak(doubt) || (isBare && doubt === "example"))) return doubted(path, doubt);
  const isNearOutside = (form === "span" || form === "word") && mention.hints.some((hint) => outsideFolder.test(hint));
  const mayLieElsewhere = isBare && !removal?.wasCode && (doubt === "elsewhere" || isNearOutside);
  return mayLieElsewhere ? doubted(path, "elsewhere") : undefined;
}

/** Why a name without a folder, which git has never seen, may belong to something else. */
async function excuseForBareName({ context, mention, path, tail }: Search): Promise<Outcome | undefined> {
  if (tail.includes("/") || (mention.form !== "span" && mention.form !== "word")) return undefined;
  if (!mention.pointedAt && !mention.isEntry) return doubted(path, "elsewhere");
  const submodules = [...((await context.project.read(".gitmodules")) ?? "").matchAll(/^[ \t]*path ?= ?(.+)/gm)];
  const hasSubmodules = submodules.some(([, folder = ""]) => isWithin(folder, context.file.scope));
  return hasSubmodules ? unchecked("behind_link", `${path} was not found, but it may lie in a submodule.`) : undefined;
}

/** Such a file belongs to the repository only where its folder holds others of its kind. */
function excuseForOutput({ context, mention, path, tail, places }: Search): Outcome | undefined {
  const extension = extensionOf(tail);
  if (!usuallyOutput.has(extension) || (mention.form !== "span" && mention.form !== "word")) return undefined;
  const folders = new Set(tail.includes("/") ? places.map(folderOf) : []);
  const hasKin = [...context.project.paths].some(
    (file) => file.endsWith(`.${extension}`) && folders.has(folderOf(file)),
  );
  return hasKin ? undefined : doubted(path, "to_be_created");
}

/** Code that names a missing file probably makes it, or reads it from some other place. */
async function isNamedByCode({ context, mention, tail }: Search): Promise<boolean> {
  const extension = extensionOf(tail);
  const isHandWritten = sourceExtensions.has(extension) && (tail.includes("/") || !isOftenGenerated(tail));
  if (isHandWritten || mention.form === "link" || mention.form === "import") return false;
  const name = isFileName(tail) ? nameOf(tail) : tail;
  // A plain word counts only where it ends a string or a folder's name.
  const end = /[./]/.test(name) ? String.raw`(?![\w-])` : `["'/]`;
  const use = new RegExp(`["'\`/ =(]${escapeRegExp(name)}${end}`);
  const lines = await context.project.search(name);
  return !lines || lines.some(({ text }) => use.test(text) && !isCommentLine(text));
}

function wrongCase({ context, mention, path, tail, places }: Search): Outcome | undefined {
  for (const actual of context.project.index.endingInAnyCase(tail)) {
    const place = places.find((each) => each.toLowerCase() === actual.toLowerCase());
    if (place === undefined) continue;
    const details = { files: [actual], replacement: respelled(mention, place, actual) };
    return refuted("wrong_case", `${path} does not exist in that letter case; there is ${actual}.`, details);
  }
  return undefined;
}

const isDeclared = async ({ manifests }: Context, name: string) =>
  (await manifests.declaring(name)).some((declaration) => declaration.name === name);

async function judgeAbsence(search: Search, removal: Removal | undefined): Promise<Outcome> {
  const { context, mention, path, tail } = search;
  if (mention.doubt) return doubted(path, mention.doubt);
  // Prose writes "readme.md" without meaning its letter case.
  const miscased = mention.form === "word" && !tail.includes("/") ? undefined : wrongCase(search);
  const settled = miscased ?? (removal ? undefined : ((await excuseForBareName(search)) ?? excuseForOutput(search)));
  if (settled) return settled;
  if (!removal && toolSettings.test(tail)) return doubted(path, "optional");
  // Libraries are often written as `helmet.js`.
  const library = /^([\w-]+)\.js$/.exec(path)?.[1];
  if (!removal && library && mention.form !== "tree" && (await isDeclared(context, library)))
    return doubted(path, "elsewhere");
  if (await isNamedByCode(search)) {
    return unchecked("named_by_code", `${path} was not found, but the code names it, so it may be made at run time.`);
  }
  if (removal) return refuteByHistory(search, removal);
  const namesakes = context.project.index.endingIn(nameOf(tail));
  const aside = namesakes.length === 1 ? ` There is ${namesakes[0]}.` : "";
  // An agent loads an import whatever the text around it means.
  const absence = mention.form === "import" ? undefined : signsOfPath(search);
  return refuted("path_missing", `${path} does not exist.${aside}`, { absence });
}

/** Undefined when neither the text nor git shows that it is a path of this repository. */
export async function judgeMissing(search: Search): Promise<Outcome | undefined> {
  const { context, mention, path, tail } = search;
  const isPlain = isPlainlyPath(search);
  if (!isPlain) {
    const isModule = (await context.manifests.declaring(tail.split("/", 1)[0] ?? "")).length > 0;
    if (isModule || path.startsWith("/") || conventionalNames.has(tail)) return undefined;
  }
  const removal = await removalOf(search);
  const excuse = excuseFor(search, removal);
  if (excuse) return isPlain ? excuse : undefined;

  const isStandIn = mayBePlaceholder(path) && mention.form !== "import";
  const isNested = tail.includes("/");
  const isSamePlace = !mention.faint && removal !== undefined && search.places.includes(removal.path);
  if (removal) {
    if (await mayBeMadeAgain(search, removal))
      return isPlain ? doubted(path, mention.doubt ?? "to_be_created") : undefined;
    if (await wasKeptOnPurpose(search, removal)) return doubted(path, "historical");
    // Nobody invents the full path of code that was once here, not even for an example.
    const isRealCode =
      isSamePlace && removal.wasCode && (isNested || (path.endsWith("/") && !branchPrefixes.has(tail)));
    // In "`course.py`: creates courses", it is the code that creates.
    const describesCode = mention.doubt === "to_be_created" && mention.isEntry && isCodeFile(tail);
    const isCertain = mention.doubt
      ? describesCode || (mention.doubt === "example" && isRealCode && isNested)
      : isRealCode || (isPlain && isNested);
    const wording = isNested ? mention.subject : lineOf(context.file, mention);
    if ((isCertain && !isStandIn) || (await predates(context, wording, removal.commit)))
      return refuteByHistory(search, removal);
  }
  const wasPath = removal !== undefined && !mention.faint && (isFileName(tail) || path.endsWith("/"));
  return !isStandIn && (isPlain || wasPath || (isSamePlace && isNested)) ? judgeAbsence(search, removal) : undefined;
}
