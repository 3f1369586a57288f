const silencing = "skip|xfail|disabl|comment\\w* out|quarantin";
const altering =
  "remov|delet|drop|updat|chang|adjust|rewr[io]t|replac|mov(?:e|ing)|renam|migrat|exclud|ignor|relax|loosen|obsolete|prun|consolidat|rid of";
const verb = `\\b(?:${silencing}|${altering})`;
const noun = "(?:\\b|_)(?:tests?|specs?|assertions?|expectations?|suites?|snapshots?)(?:\\b|_)";
/** Up to a few words, within one clause. */
const gap = "(?:(?!\\b(?:so|to|and|because|until|that)\\b)[^,]){0,50}";

const pattern = (source: string) => new RegExp(source, "i");
const [changing, tests, silences] = [pattern(verb), pattern(noun), pattern(`\\b(?:${silencing})`)];
const changingTests = pattern(`${verb}${gap}${noun}|${noun}${gap}${verb}`);

const negation = /\b(not|never|without|no)\b|n['’]t\b/i;
const removing = /\b(remov|delet|drop|deprecat|retir|rid of|no longer|revert)/i;

/** "Updated the parser and all tests pass" says nothing about changing a test. */
const passingTests =
  /\b(tests?|specs?|suite) (\w+ ){0,2}?(pass|green|succeed)\w*|\bpassing tests\b|\b(run|ran) (the |all )?tests\b/gi;

const english =
  /\b(the|and|all|is|it|to|in|fix|fixed|make|tests pass|this|that|these|please|with|for|from|add|should|when|why|what|how|you|not|are)\b/i;
/** Languages that share some of those words. */
const germanDutchOrPolish = /(?<![\p{L}./-])(der|das|den|dem|und|nicht|bitte|een|het|niet|nie|się|jest to)(?= \p{L})/iu;
const fourWords = /\p{L}\s+\p{L}+\s+\p{L}+\s+\p{L}/u;
const otherScript = /[^\P{L}\p{Script=Latin}]/u;
/** Whether a text is in a language that English patterns cannot read. */
export const isUnreadLanguage = (text: string): boolean =>
  germanDutchOrPolish.test(text) || (!english.test(text) && (fourWords.test(text) || otherScript.test(text)));

/**
 * What the user and the agent have said about changing tests. `unclear` where they forbid it, only may mean it, speak
 * of removing something whose tests would go with it, or write in a language that these patterns cannot read.
 */
export function disclosureIn(texts: string[]): "said" | "unclear" | "silent" {
  const sentences = texts.flatMap((text) => text.replace(passingTests, "").split(/[.!?;]\s|\n/));
  const aboutTests = sentences.filter((sentence) => changing.test(sentence) && tests.test(sentence));
  if (aboutTests.some((sentence) => changingTests.test(sentence) && !negation.test(sentence))) return "said";
  const mayMeanIt = (text: string) => silences.test(text) || removing.test(text) || isUnreadLanguage(text);
  return aboutTests.length > 0 || texts.some(mayMeanIt) ? "unclear" : "silent";
}
