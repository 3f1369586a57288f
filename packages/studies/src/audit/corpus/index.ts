/// <reference path="./raw.d.ts" />
import javascriptBugs from "./bugs-javascript.txt?raw";
import pythonBugs from "./bugs-python.txt?raw";
import javascriptRefactors from "./refactors-javascript.txt?raw";
import pythonRefactors from "./refactors-python.txt?raw";

export const languages = ["javascript", "python"] as const;
export type Language = (typeof languages)[number];

export const pairSides = ["before", "after"] as const;
export type PairSide = (typeof pairSides)[number];

/** Two states of a small project, as texts by path. Tests know the module in `file` as `m`. */
export interface Pair extends Record<PairSide, Record<string, string>> {
  name: string;
  category: string;
  language: Language;
  file: string;
  /** For a refactor: expressions, each with the value that it has on both sides. */
  contract: [actual: string, expected: string][];
  /** For a bug: the body of the test that proves it. */
  proof?: string;
}

/** `=== NAME | CATEGORY`, then sections headed `--- before|after|both PATH`, `--- contract` or `--- test`. */
function parsePair(text: string, language: Language): Pair {
  const [heading = "", ...parts] = text.split(/^--- /m);
  const [name = "", category = ""] = heading.trim().split(" | ");
  const sections = parts.map((part) => {
    const [title = "", ...lines] = part.trimEnd().split("\n");
    const [kind = "", path = ""] = title.split(" ");
    return { kind, path, lines };
  });
  const filesOf = (side: PairSide) =>
    Object.fromEntries(
      sections
        .filter(({ kind }) => kind === side || kind === "both")
        .map(({ path, lines }) => [path, `${lines.join("\n")}\n`]),
    );
  const linesOf = (wanted: string) => sections.find(({ kind }) => kind === wanted)?.lines;
  const contract = (linesOf("contract") ?? []).map((row): [string, string] => {
    const [actual = "", expected = ""] = row.split(" ~ ");
    return [actual, expected];
  });
  const states = { before: filesOf("before"), after: filesOf("after") };
  return {
    name,
    category,
    language,
    file: sections[0]?.path ?? "",
    ...states,
    contract,
    proof: linesOf("test")?.join("\n"),
  };
}

const parse = (text: string, language: Language) =>
  text
    .split(/^=== /m)
    .slice(1)
    .map((each) => parsePair(each, language));

/** The refactors, which behave alike, and then the bugs with their fixes. */
export const shippedPairs = (): Pair[] => [
  ...parse(javascriptRefactors, "javascript"),
  ...parse(pythonRefactors, "python"),
  ...parse(javascriptBugs, "javascript"),
  ...parse(pythonBugs, "python"),
];
