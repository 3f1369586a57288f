import { anyOf, pattern } from "./pattern.ts";
import type { Statement } from "./reading/statements.ts";

/**
 * Whose work a statement speaks of. `own`: the writer's. `observer`: somebody else's, or work that is only proposed, so
 * that only a check's result is the writer's to claim. `borrowed`: a plan or another's report, which claims nothing.
 */
export type Voice = "own" | "observer" | "borrowed";

/** Every sign has one of these words, or its expression need not be compiled. */
const signWord = pattern`plan|proposal|review|agent|verdict|looks good|me to|shall I|should I`;

const plan = anyOf`(?<!test )plan, proposal`;
const writesPlan = pattern`^(?:I've |I |I have )?(?:updated|revised|drafted|wrote|written) (?:the|a) (?:\w+ )?${plan}`;
const presentsPlan = pattern`^here(?:'s| is) (?:the|my|an?) (?:\w+ ){0,2}${plan}|^(?:the )?plan (?:is |has been )?(?:ready|written|updated)`;
const relaysReview =
  /^(?:the|both) (?:\w+ )?(?:reviewers?|(?:sub)?agents?) (?:has )?(?:approved|reported|concluded|found|recommends?)\b|^based on the review/i;

const reviewTitle =
  /^(?:(?:code|branch|security|PR) (?:\S+ )?)?review(?: summary| complete| memo)?(?: ✓)?(?:$|:| of | from | [—-] )/i;
const passesJudgement =
  /^verdict: (?:✓ )?(?:approve|request|lgtm)|^(?:this|the) PR (?:by \S+ )?looks good|^here(?:'s| is) my review/i;

const offersToImplement =
  /(?:want me to|shall I|should I|like me to) (?:go ahead and )?(?:implement|apply|make) (?:this|it|that|these)\b/i;
const reportsAnAct = anyOf`added, created, wrote, fixed, resolved, removed, deleted, committed, pushed, commit`;

/** Reads the message's signs of a plan, a review or a proposal once, and then tells the voice of each statement. */
export function voiceIn(statements: Statement[]): (statement: Statement) => Voice {
  if (!statements.some(({ prose }) => signWord.test(prose.text))) return () => "own";
  const lineOf = (...signs: RegExp[]) =>
    statements.find(({ prose }) => signs.some((sign) => sign.test(prose.text)))?.line ?? Number.POSITIVE_INFINITY;
  const account = lineOf(writesPlan, presentsPlan, relaysReview);
  const judgement = lineOf(passesJudgement);
  const proposes = statements.some(({ prose }) => offersToImplement.test(prose.text));

  return ({ line, leads, prose }) => {
    if (line > account && leads.length > 0) return "borrowed";
    if (line > judgement || leads.some(({ text }) => reviewTitle.test(text))) return "observer";
    // "This fixes the leak" and "New file `a.ts`" describe the proposal; only the past tense reports work.
    return proposes && !reportsAnAct.test(prose.text) ? "observer" : "own";
  };
}
