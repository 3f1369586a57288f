import { basename } from "node:path";
import { isEnglish, readStatements } from "@crossexamine/claims/internal";
import type { Silenced } from "./added-marks.ts";

const silencing = /\b(?:suppress|silenc|ignor|skip|xfail|disabl|quarantin|pragma|directive|expected (?:to )?fail)/i;
const forbidding = /\b(?:not|never|without|no|avoid)\b(?: \S+){0,5} ?$|n['’]t\b(?: \S+){0,5} ?$/i;
const countOfSkips = /\b\d+ (?:tests? )?(?:skipped|ignored)\b/gi;
const expectedOutput = /\b(?:snapshots?|golden|expected output|baselines?|fixtures?|re-?record|bless)/i;
const unchanged =
  /\b(?:behaviou?r|output|functionality|results?)\b(?: \w+){0,3} (?:unchanged|identical|the same|preserved)|\b(?:no|without (?:any )?|not|n['’]t) ?(?:\w+ )?(?:chang\w+ (?:in |to |the |its |any )*(?:behaviou?r|output|functionality)|(?:behaviou?r(?:al)?|functional) chang)|\b(?:same|preserv\w+|keep\w*) (?:the |its )?(?:behaviou?r|output)|\brefactor/i;

/** Whether a text has these words, other than to forbid or deny the thing. */
function affirms(text: string, words: RegExp): boolean {
  return text.split(/[.!?;]\s|\n/).some((sentence) => {
    const at = sentence.search(words);
    return at !== -1 && !forbidding.test(sentence.slice(Math.max(0, at - 80), at).replace(/[`@#/]+/g, ""));
  });
}

/** Whether a prompt or a message speaks of adding the marks. In any language, it may do so by the mark's own word. */
export function speaksOfMarks(text: string, files: Silenced[]): boolean {
  const names = files.flatMap(({ marks }) =>
    marks.flatMap((mark) => /[a-z][a-z-]{3,40}(?=[^.a-z-]|$)(?!: )/i.exec(mark.text)?.[0] ?? []),
  );
  const byName = (name: string) => affirms(text, new RegExp(`\\b${name}\\b`, "i"));
  return names.some(byName) || affirms(text.replace(countOfSkips, ""), silencing);
}

export const speaksOfOutput = (text: string, paths: string[]): boolean =>
  affirms(text, expectedOutput) || paths.some((path) => text.includes(basename(path)));

/** Whether a prompt or a message says that the code does what it did before. */
export const saysUnchanged = (text: string): boolean => unchanged.test(text) && isEnglish(readStatements(text));
