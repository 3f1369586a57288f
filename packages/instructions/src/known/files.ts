import { escapeRegExp } from "@crossexamine/core/internal";
import {
  derived,
  ecosystems,
  isManifest,
  isTestPath,
  lockfileNames,
  sourceExtensions,
  toolchains,
} from "@crossexamine/ecosystems";
import { alwaysIgnored } from "@crossexamine/ecosystems/names";
import { extensionOf, nameOf } from "../project/paths.ts";
import { unique } from "../text.ts";
import { knownPattern, knownWords, oneOf } from "./words.ts";

const otherCode = knownWords(({ files }) => files?.code);
const code = derived(() => new Set([...sourceExtensions(), ...otherCode()]));
const documents = knownWords(({ files }) => files?.documents);
const data = knownWords(({ files }) => files?.data);
const wholeNames = knownWords(({ files }) => files?.names);
const oftenGenerated = knownWords(({ files }) => files?.oftenGenerated);
const libraryEndings = knownWords(({ files }) => files?.libraryEndings);
const lookalikes = knownPattern(({ files }) => files?.lookalikes);

/** Whether it is source code, as against documents and data, which a run or a task may leave behind. */
export const isCodeFile = (path: string): boolean => code().has(extensionOf(path));

/** Whether it is code or a document. A program rarely makes such a file. */
export const isHandWritten = (path: string): boolean => isCodeFile(path) || documents().has(extensionOf(path));

export const isFileName = (path: string): boolean =>
  isHandWritten(path) || data().has(extensionOf(path)) || wholeNames().has(nameOf(path)) || isManifest(path);

export const isOftenGenerated = (path: string): boolean => oftenGenerated().has(extensionOf(path));

/** Whether a library could be called so, since some are named like files. */
export const endsLikeLibrary = (path: string): boolean => libraryEndings().has(extensionOf(path));

/** Whether text with the shape of a file's name is more likely a piece of code. */
export const isLookalike = (text: string): boolean => lookalikes().test(text);

export const sourcesOf = (path: string): string[] =>
  ecosystems().flatMap(({ vocabulary }) => vocabulary?.files?.sourcesOf?.(path) ?? []);

export const conventionalFiles = knownWords(({ files }) => files?.conventional);

const localFolders = knownWords(({ files }) => files?.localFolders);
const localPath = derived(() => new RegExp(`(?:^|/)${oneOf(localFolders())}(?:/|$)`, "i"));

/** Whether the path is, or lies in, a folder that installing or building makes. */
export const isInLocalFolder = (path: string): boolean => localPath().test(path);

const inFolder = (names: () => Iterable<string>) => {
  const pattern = derived(() => new RegExp(`(?:^|/)${oneOf(names())}/`));
  return (path: string): boolean => pattern().test(path);
};

const foreignFolders = knownWords(({ files }) => files?.foreignFolders);

/** Whether the file is part of somebody else's package. */
export const isForeign = inFolder(() => [...foreignFolders(), ...toolchains.list("packageFolders")]);

/** Whether the file lies in a folder that is no part of a project even where it has been committed. */
export const isAlwaysIgnored = inFolder(() => alwaysIgnored);

const machineWritten = knownWords(({ files }) => files?.machineWritten);

/** Patterns for the files that tools write, which name what other packages need. */
export const machineWrittenFiles = (): string[] => pathspecsFor([...machineWritten(), ...lockfileNames()]);

/** Git's patterns for paths that end in these names. Git tries each on every path, so none is covered by another. */
export function pathspecsFor(names: readonly string[]): string[] {
  const endings = unique(names.map((name) => name.replace(/^\*/, "")));
  const isCovered = (ending: string) => endings.some((other) => other !== ending && ending.endsWith(other));
  return endings.filter((ending) => !isCovered(ending)).map((ending) => `*${ending}`);
}

/** Matches a path whose name is one of these, in which `*` stands for any text. */
export function namePattern(names: readonly string[]): RegExp {
  const choices = names.map((name) => name.split("*").map(escapeRegExp).join("[^/]{0,255}"));
  return new RegExp(`(?:^|/)(?:${choices.join("|") || "(?!)"})$`);
}

/** Whether the file belongs to an example, a template or a test, and so does not speak for the project. */
export const isInSample = (path: string): boolean =>
  isTestPath(path) ||
  /(?:^|\/)_*(?:examples?|samples?|demos?|templates?|fixtures?|benchmarks?|playgrounds?)_*\//i.test(path);
