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
const loneModifier = pattern`^(?:all |the |full )*(?!${notInSubject}|\w+ed$|done$)(?:[\w-]+|(?<= )${place})$`;
const modifiedTests = pattern`^(?!all |the )(?:[\w-]+|${place}) ${checkNouns.tests_pass}`;
const remark = / (?:(?:is|are) (?:fixed|unaffected|unchanged|untouched)|looks? good)$/i;
const bareVerdict = /^(?:still |now |all |\d+ )?(?:pass(?:es|ed|ing)?|green)$/i;

/**
 * Mends a subject that was cut at an inner joint ("auth and billing tests", "tests in `a` and `b`"), or that a remark
 * parts from its verdict ("the tests are unchanged and still pass").
 */
export function rejoinSubjects(clauses: Clause[], prose: Prose): Clause[] {
  const mended: Clause[] = [];
  for (const clause of clauses) {
    const previous = mended.at(-1);
    if (previous && belongTogether(previous, clause, prose)) {
      const asides = [...previous.asides, ...clause.asides];
      mended.splice(-1, 1, { ...previous, text: `${previous.text} and ${clause.text}`, asides });
    } else if (previous && bareVerdict.test(clause.text)) {
      mended.splice(-1, 1, { ...previous, text: previous.text.replace(remark, "") }, clause);
    } else mended.push(clause);
  }
  return mended;
}

function belongTogether({ text }: Clause, next: Clause, prose: Prose): boolean {
  if (next.joint !== "and" && next.joint !== "list") return false;
  if (endsInPlace.test(text)) return startsWithPlace.test(next.text);
  if (next.joint === "list" || !modifiedTests.test(next.text)) return false;
  return loneModifier.test(text) && !otherListItem.test(text) && readSubject(text, prose).length === 0;
}
