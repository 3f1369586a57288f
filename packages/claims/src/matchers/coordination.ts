import { pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { type Prose, token } from "../reading/inline.ts";
import { checkNouns, notInSubject, otherCheck } from "../vocabulary/checks.ts";
import { readSubject } from "./subject.ts";

/** Something that may be listed among checks without being one that makes a claim. */
export const otherListItem = pattern`^(?:${otherCheck})$`;

const place = pattern`${token.code}|${token.path}|\d+\.\d+`;
const endsInPlace = pattern`\b(?:in|for|under|on) (?:${place} and )*${place}$`;
const startsWithPlace = pattern`^${place}`;
const loneModifier = pattern`^(?:all |both |the |full )*(?!${notInSubject}|\w+ed$|done$)(?:[\w-]+|(?<= )${place})$`;
const modifiedTests = pattern`^(?!all |the )(?:[\w-]+|${place}) ${checkNouns.tests_pass}`;
const remark = / (?:(?:is|are) (?:fixed|unaffected|unchanged|untouched)|looks? good)$/i;
const looksClean = /\btests (?:are |all |both )*clean$/i;
/** Alone, "Clean build" may be an order or a title. */
const cleanBuild = /^clean (?:build|compile)$/i;
const noComplaints = /^(?:no|zero|0) (?:\S+ )?(?:warnings|errors)$/i;
const interjection = /^including /i;
const bareVerdict = /^(?:still |now |all |\d+ )?(?:pass(?:es|ed|ing)?|green)$/i;

/**
 * Mends a subject that was cut at an inner joint ("auth and billing tests", "tests in `a` and `b`"), or that a remark
 * parts from its verdict ("the tests are unchanged and still pass", "all tests, including mine, pass").
 */
export function rejoinSubjects(clauses: Clause[], prose: Prose): Clause[] {
  const mended: Clause[] = [];
  for (const [index, clause] of clauses.entries()) {
    const previous = mended.at(-1);
    const isInterjected = interjection.test(clause.text) && bareVerdict.test(clauses[index + 1]?.text ?? "");
    if (!previous) mended.push(clause);
    else if (!isInterjected) mended.splice(-1, 1, ...mendPair(previous, clause, prose));
  }
  return mended;
}

function mendPair(first: Clause, second: Clause, prose: Prose): Clause[] {
  if (belongTogether(first, second, prose)) {
    return [{ ...first, text: `${first.text} and ${second.text}`, asides: [...first.asides, ...second.asides] }];
  }
  if (bareVerdict.test(second.text)) return [{ ...first, text: first.text.replace(remark, "") }, second];
  if (second.joint === "and" && looksClean.test(second.text) && endsListOfChecks(first, prose)) {
    return [first, { ...second, text: second.text.replace(/clean$/i, "green") }];
  }
  const isResult = cleanBuild.test(first.text) && noComplaints.test(second.text);
  return [isResult ? { ...first, text: "build clean" } : first, second];
}

/** Alone, "the tests are clean" may be about their style. After "lint and" it is a result. */
function endsListOfChecks({ text }: Clause, prose: Prose): boolean {
  return !/types$/i.test(text) && readSubject(text, prose).some(({ kind }) => kind !== "tests_pass");
}

function belongTogether({ text }: Clause, next: Clause, prose: Prose): boolean {
  if (next.joint !== "and" && next.joint !== "list") return false;
  if (endsInPlace.test(text)) return startsWithPlace.test(next.text);
  if (next.joint === "list" || !modifiedTests.test(next.text)) return false;
  return loneModifier.test(text) && !otherListItem.test(text) && readSubject(text, prose).length === 0;
}
