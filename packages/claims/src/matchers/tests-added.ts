import { isTestFile } from "@crossexamine/ecosystems";
import { anyOf, pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { token } from "../reading/inline.ts";
import { countOf, quantity } from "../reading/numbers.ts";
import type { Statement } from "../reading/statements.ts";
import { ownAct, passive, thisChange } from "../vocabulary/acts.ts";
import { future, hedge, negation } from "../vocabulary/modality.ts";
import { matchFiles } from "./files.ts";
import type { Draft, Matcher } from "./matcher.ts";

const notModifier = anyOf`to, in, into, for, from, of, on, with, by, that, which, so, no, not, zero, 0, existing, is, are, be, need\w*, without`;
const modifiers = pattern`(?:a (?:couple|set|suite|handful) of )?(?:(?!${notModifier})[^ ]+ ){0,5}?`;
const testNoun = anyOf`(?<=suite with (?:\S+ ){0,2})cases, test (?:cases?|assertions|functions?|coverage|files?|suites?), (?:sub|doc)?tests?, specs, (?<=a )spec(?= for), (?<=‹_command_\d+› )cases, (?:regression|unit|integration|e2e|direct|missing) coverage, regression(?= that| for)`;
const follows = anyOf`for, to, in, that, which, covering, cover, of, on, with, around, across, under, at, so, as, too, \w+ing, against`;
const tests = pattern`(${modifiers})(${testNoun})(?=$| ✓| ${token.any}| ${follows})`;
const adds = pattern`(?:${ownAct}(?:added(?:/updated| or updated)?|wrote|written|created|introduced|included|put(?= .* in place$))|${thisChange}(?:adds|includes)|^adds|^includes(?= (?:\w+ )?tests)|${ownAct}(?:extended|expanded) the (?:test )?suite with|^there(?:'s| is| are) now(?= an? )) `;

const aboutThem = pattern`${hedge}|${future}|${negation}|${anyOf`is, are, only, needed, missing`}`;

const testWord = /test|spec|coverage|regression|cases/i;
const guards = anyOf`covers?, pins?, verif(?:y|ies), confirms?, asserts?, exercises?, checks?, proves?, reproduces?, guards?, locks?`;

/** Each stands behind a word that it needs, so that few are ever compiled. */
const phrasings: [RegExp, RegExp][] = [
  [/with/i, pattern`^(?:(?:each|both|all) )?with (an? )?(regression tests?)(?=$| covering| for)`],
  [/covered/i, pattern`^(?:everything|it|this|both|all)${passive} covered by (an? )?new ${modifiers}(${testNoun})`],
  [/coverage/i, pattern`^(${modifiers})(coverage)(?: was)?${passive} added(?! by)`],
  [testWord, pattern`${adds}${tests}`],
  [
    /with/i,
    pattern`(?:${adds}(?:an?|the) .{1,60} with|^along with) ((?:${quantity} )?(?:new |unit |integration |regression )*)(tests)(?=$| for| covering)`,
  ],
  [
    /added|written/i,
    pattern`^(?:✓ )?(${modifiers})(${testNoun})(?: were| was)?${passive} (?:added|written$)(?![\w-])(?! by| earlier| before| an? | the )`,
  ],
  [/covered/i, pattern`${ownAct}covered .{1,80} with (${modifiers})(${testNoun})$`],
  [/covering/i, pattern`^(?:✓ )?(${quantity} ${modifiers})(${testNoun}) covering `],
  [
    /new|added/i,
    pattern`^(?:the|both) ((?:${quantity} )?(?:new|added) ${modifiers})(${testNoun})(?: (?:in|for) \S+)? ${guards}(?!.*${aboutThem})`,
  ],
  [
    /new/i,
    pattern`^(?:✓ )?(?:with |including (?:the )?|there are now )?((?:${quantity} |a )?new ${modifiers})(${testNoun})(?=$| ${token.any}| added| (?:total|for|in|across|covering|covers?|pins?|verif\w+|asserts?|exercises?|checks?|that|which)\b)(?!.*${aboutThem})`,
  ],
];
const addsByName = pattern`(?:${adds}(?:an? |the |new )*|^new )${token.testname}`;
const addsAttribute = /^(?:I )?added an? `#\[(?:\w+::)?test\]`/i;
const addedTitle = /^(?:what (?:I|was) added|(?:I )?added|(?:new )?tests added|new tests):?$/i;
const addsCoverage = pattern`${adds}(?:\w+ )?coverage (?:for|of|in)\b`;
const addsSomething = pattern`${adds}`;
const summarises = /^(?:here's )?(?:a summary of )?the (?:\w+ ){0,2}test(?:s| files) (?:I )?added$/i;
const laterObject = pattern`^(?!the |each |its |all )${tests}`;
// "404 tests" may be about the status code.
const leadingQuantity = pattern`^(?![2-5]0\d )${quantity} `;
const newShare = /(?:^|[+,] |including (?:the )?)([1-9]\d*) new(?: ones?| tests?)?(?:$| \+|,)/i;
const onPaper = /\bto the (?:\w+ )?(?:plan|description|list|checklist|docs|README|backlog)\b/i;
const guardsABug =
  /(?<!visual |linear |logistic )\bregression\b(?! model)|\breproduc|\bfails? (?:without|before|on the old)\b/i;

export const matchTestsAdded: Matcher = (clauses, statement) => {
  const drafts: Draft[] = [];
  for (const [index, { text, joint, asides }] of clauses.entries()) {
    const counted = newAmong(text, asides, clauses[index - 1]?.text ?? "");
    if (counted) drafts.push({ kind: "tests_added", ...countOf(counted) });
    if (counted || !testWord.test(text) || onPaper.test(text)) continue;
    const continuesList =
      joint === "and" && addsSomething.test(clauses[index - 1]?.text ?? "") && !/\b\w+ed\b/.test(text);
    const match = firstMatch(text) ?? (continuesList && laterObject.exec(text));

    if (!match && !addsUncounted(text)) continue;

    const [, before = "", noun = ""] = match || [];
    const count = /file|suite|coverage/i.test(noun) ? {} : countOf(leadingQuantity.exec(before)?.[0]);
    drafts.push({ kind: "tests_added", ...count, ...(guardsABug.test(text) && { regression: true }) });
  }
  if (drafts.length > 0) return drafts;
  if (addsAttribute.test(statement.text) || namesAddedTest(clauses, statement)) return [{ kind: "tests_added" }];
  const isNewTestFile = ({ kind, path }: Draft) => kind === "file_created" && isTestFile(path ?? "");
  if (!statement.prose.spans.some(isTestFile)) return [];
  return matchFiles(clauses, statement).some(isNewTestFile) ? [{ kind: "tests_added" }] : [];
};

function addsUncounted(text: string): boolean {
  if (token.testname.test(text)) return addsByName.test(text);
  return /coverage/i.test(text) ? addsCoverage.test(text) : summarises.test(text);
}

function firstMatch(text: string): RegExpExecArray | null | undefined {
  return phrasings.find(([word, phrasing]) => word.test(text) && phrasing.test(text))?.[1].exec(text);
}

/** The number in "52 tests pass (6 new)", "…, including 6 new ones" or "`a.test.ts` (6 new tests)". */
function newAmong(text: string, asides: string[], before: string): string | undefined {
  const countsTests = (clause: string) => /\btests\b.* pass|\d tests$/i.test(clause);
  const remarks = /^including/i.test(text) && countsTests(before) ? [text] : [];
  if (countsTests(text)) remarks.push(...asides);
  else if (/^‹_path_\d+›$/.test(text)) remarks.push(...asides.filter((aside) => /tests?$/.test(aside)));
  return remarks.map((remark) => newShare.exec(remark)?.[1]).find(Boolean);
}

/** A test's name under "What I added:", or marked "(new)". */
function namesAddedTest(clauses: Clause[], { leads }: Statement): boolean {
  const isUnderTitle = addedTitle.test(leads.at(-1)?.text ?? "");
  return clauses.some(({ text, asides }) => text.startsWith("‹_testname") && (isUnderTitle || asides.includes("new")));
}
