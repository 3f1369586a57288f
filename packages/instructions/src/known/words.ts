import { anyOf, escapeRegExp } from "@crossexamine/core/internal";
import { derived, type Vocabulary } from "@crossexamine/ecosystems";

type Choose<T> = (vocabulary: Vocabulary) => T | undefined;

/** One list of the ecosystems' vocabularies, as a set. */
export const knownWords = (pick: Choose<readonly string[]>): (() => ReadonlySet<string>) =>
  derived((all) => new Set(all.flatMap(({ vocabulary = {} }) => pick(vocabulary) ?? [])));

/** One expression that matches, in any letter case, where any vocabulary's does. */
export const knownPattern = (pick: Choose<RegExp>): (() => RegExp) =>
  derived((all) => anyOf(/(?!)/, ...all.flatMap(({ vocabulary = {} }) => pick(vocabulary) ?? [])));

/** The source of an expression that matches any of these words. */
export const oneOf = (words: Iterable<string>): string => `(?:${[...words].map(escapeRegExp).join("|") || "(?!)"})`;

export const interpreters = knownWords(({ programs }) => programs?.interpreters);
