import { escapeRegExp } from "@crossexamine/core/internal";
import { definesTasks, isSource } from "@crossexamine/ecosystems";

/** A name, path or quoted text in a sentence. */
export interface Term {
  text: string;
  /** An ordinary word with nothing to mark it as code. */
  plain?: boolean;
}

/** A sentence in lower case, with `§0`, `§1`, … for its terms, so that no word inside one is read as prose. */
export interface Skeleton {
  text: string;
  terms: Term[];
  /** The sentence as it was written. */
  source: string;
}

const marked = /``(.+?)``|`([^`]+)`|"([^"]*)"|“([^“”]*)”|(?<!\w)['‘]([^'‘’]+)['’](?!\w)/g;
const word = /(?<![\w§])(?:\.{0,2}\/|[.@]|--)?[\w$](?:[\w$./:@-]*[\w$/])?(?:\(\))?/g;
const looksLikeCode = /[_$/@]|\.\w|[a-z\d][A-Z]|^--|\(\)$|^(?:Docker|Proc)file$/;
const abbreviation = /^(?:e\.g|i\.e|and\/or)$/i;

/** `foo()` and `foo` are one name. */
export const bareName = (text: string): string =>
  text
    .trim()
    .replace(/^([`"'])(.+)\1$/, "$2")
    .replace(/\(\)$/, "");

export const wholeWord = (text: string, flags = ""): RegExp => {
  const edge = /\w-\w|^--/.test(text) ? "[\\p{L}\\p{N}_$-]" : "[\\p{L}\\p{N}_$]";
  const [before, after] = [/^[\w$-]/.test(text) ? `(?<!${edge})` : "", /[\w$]$/.test(text) ? `(?!${edge})` : ""];
  return new RegExp(before + escapeRegExp(text).replaceAll("\\-", "-") + after, `u${flags}`);
};

/** `subject` becomes a term even where it is an ordinary word. */
export function skeletonOf(sentence: string, subject?: string): Skeleton {
  const terms: Term[] = [];
  const slot = (term: Term) => `§${terms.push(term) - 1}`;
  const text = sentence
    .replaceAll("§", " ")
    .replace(/\s+/g, " ")
    .replace(/~~.*?~~/g, "not")
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, "$1")
    .replace(marked, (_, ...groups: unknown[]) =>
      slot({ text: bareName(String(groups.find((each) => each !== undefined))) }),
    )
    .replace(word, (each) => {
      if ((looksLikeCode.test(each) || definesTasks(each)) && !abbreviation.test(each))
        return slot({ text: bareName(each.replace(/^@(?=.*\.\w+$)/, "")) });
      return each === subject ? slot({ text: each, plain: !each.includes("-") }) : each;
    })
    .replace(/\*\*|[✅✓✔]/gu, "")
    .replaceAll("’", "'");
  return { text: text.trim().toLowerCase(), terms, source: sentence };
}

export const termsIn = (part: string | undefined, { terms }: Skeleton): Term[] =>
  [...(part ?? "").matchAll(/§(\d+)/g)].flatMap(([, index]) => terms[Number(index)] ?? []);

/** The endings of files that hold prose, markup or data. */
const otherEnding = /\.(?:css|html|md|txt|json|ya?ml|toml|sql)$/;
const bareFile = /^(?:(?:Docker|Proc)file|\.\w+(?:ignore|rc|config|attributes)|\.env\.example)$/;

/** The part with its terms written out again. */
export const spelt = (part: string, { terms }: Skeleton): string =>
  part.replace(/§(\d+)/g, (_, index: string) => {
    const { text = "", plain } = terms[Number(index)] ?? {};
    return plain ? text : `\`${text}\``;
  });

export const isPathLike = (text: string): boolean =>
  /^[\w.@/-]+$/.test(text) &&
  (text.includes("/") || isSource(text) || otherEnding.test(text) || definesTasks(text) || bareFile.test(text));
