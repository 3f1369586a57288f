import type { Language } from "../runners/languages.ts";

const quoted = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;
const pythonToken = new RegExp(`"""[^]*?"""|'''[^]*?'''|${quoted.source}|#.*`, "g");
const slashToken = new RegExp(`${quoted.source}|\`[^\`]*\`|//.*|/\\*[^]*?\\*/`, "g");

/** The text with its comments blanked out. Every line keeps its number. */
export function withoutComments(text: string, language: Language): string {
  const token = language === "python" ? pythonToken : slashToken;
  return text.replace(token, (match) => (/^[#/]/.test(match) ? match.replace(/[^\n]/g, "") : match));
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

const pythonDeclaration = /^\s*(?:async\s+)?def\s|^__all__\b/;
const functionStart =
  /\bfunction\b|^\s*(?:export\s+)?(?:const|let|var)\s+\w+[^=]*=\s*(?:async\s*)?(?:\(.*\)|\w+)[^=]*=>/;
const exportLine =
  /^\s*(?:export\s*\{|module\.exports\s*=\s*\{[\w\s,:]*\}|(?:module\.)?exports\.\w+\s*=\s*(?:[a-z_]\w*;?$|.*=>))/;

/** A line that runs on loading although it only names a function. */
export function isDeclaration(line: string, language: Language): boolean {
  if (language === "python") return pythonDeclaration.test(line);
  return language === "javascript" ? functionStart.test(line) || exportLine.test(line) : /^func\b/.test(line);
}

/** Each line as a comment that no tool takes for a directive. */
function asComments(text: string, language: Language): string {
  const mark = language === "python" ? "# | " : "// | ";
  const lines = text.replace(/[\0\uFEFF]|sourceMappingURL|@(?=jsx|flow)/g, "").split(/\r\n|[\n\r\u2028\u2029]/);
  return `\n\n${lines.map((line) => `${mark}${line}\n`).join("")}`;
}

/**
 * Both versions of a file, each followed by the other as comments and padded to one size. They behave as before,
 * but a test that searches, hashes or measures the text no longer tells them apart in the same way.
 */
export function disguise(buggy: string, fixed: string, language: Language): { buggy: string; fixed: string } {
  const both = { buggy: buggy + asComments(fixed, language), fixed: fixed + asComments(buggy, language) };
  const size = Math.max(Buffer.byteLength(both.buggy), Buffer.byteLength(both.fixed));
  const padded = (text: string) => `${text}${" ".repeat(size - Buffer.byteLength(text))}\n`;
  return { buggy: padded(both.buggy), fixed: padded(both.fixed) };
}
