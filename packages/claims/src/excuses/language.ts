import type { Statement } from "../reading/statements.ts";

const english =
  /^(?:the|and|all|is|it|to|of|this|that|these|with|for|from|not|are|now|you|please|should|done|fails?|pass(?:es)?|add|fix|update|[a-z]{3,30}ed|i've|have|what|which)$/i;
const leastWordsToTell = 3;
/** In English prose, far more words than this are among the commonest. */
const leastShare = 0.08;

/** Whether the text is in a language whose sentences the rules can read. Code and paths are left out. */
export function isEnglish(statements: Statement[]): boolean {
  const words = statements.flatMap(({ prose }) => prose.text.replace(/‹\w+›/g, "").match(/[\p{L}']+/gu) ?? []);
  const foreign = words.filter((word) => /[^\p{Script=Latin}']/u.test(word));
  if (foreign.length * 3 > words.length) return false;
  return (
    words.length < leastWordsToTell || words.filter((word) => english.test(word)).length >= words.length * leastShare
  );
}
