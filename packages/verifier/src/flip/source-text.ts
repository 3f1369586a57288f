/** The name of an ecosystem. */
export type Language = string;

const quoted = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/;
const pythonToken = new RegExp(`"""[^]*?"""|'''[^]*?'''|${quoted.source}|#.*`, "g");
const slashToken = new RegExp(`${quoted.source}|\`[^\`]*\`|//.*|/\\*[^]*?(?:\\*/|$)`, "g");

/** The text with its comments blanked out. Every line keeps its number. */
export function withoutComments(text: string, language: Language): string {
  const token = language === "python" ? pythonToken : slashToken;
  return text.replace(token, (match) => (/^[#/]/.test(match) ? match.replace(/[^\n]/g, "") : match));
}

/** The text with its comments and strings blanked out. */
export const withoutProse = (text: string, language: Language): string =>
  text.replace(language === "python" ? pythonToken : slashToken, " ");

/** Counts as a gained word where the fix changes a Python docstring. */
export const docstrings = "__doc__";

export const docstringsIn = (code: string): string =>
  [...code.matchAll(/(?:^|:[ \t]*\n)\s*r?("""|''')(.*?)\1/gs)]
    .map((match) => match[2])
    .sort()
    .join("\n");

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

const pythonDeclaration = /^\s*(?:async\s+)?def\s|^__all__\b/;
const functionStart =
  /\bfunction\b|^\s*(?:export\s+)?(?:const|let|var)\s+\w[^=]*=\s*(?:async\s*)?(?:\(.{0,500}\)|\w)[^=]{0,500}=>/;
const exportLine =
  /^\s*(?:export\s*\{|module\.exports\s*=\s*\{[\w\s,:]*\}|(?:module\.)?exports\.\w+\s*=(?:\s*[a-z_]\w*;?$|.*=>))/;

/** A line that runs on loading although it only names a function. */
export function isDeclaration(line: string, language: Language): boolean {
  if (language === "python") return pythonDeclaration.test(line);
  return language === "javascript" ? functionStart.test(line) || exportLine.test(line) : /^func\b/.test(line);
}

/** Each line as a comment that no tool takes for a directive. */
function asComments(text: string, language: Language): string {
  const mark = language === "python" ? "# | " : "// | ";
  const lines = text.replace(/[\0\uFEFF]|sourceMappingURL|@(?=jsx|flow)/g, "").split(/\r\n|[\n\r\u2028\u2029]/);
  return lines.map((line) => `${mark}${line}\n`).join("");
}

/** A byte order mark and a shebang mean something only at the very start. */
const fileStart = /^\uFEFF?(?:#!(?!\[).*\n)?/;

/**
 * Both versions of a file, between the same comments, which quote them both, and padded to one size. They behave as
 * before, but a test that searches, slices, hashes or measures the text no longer tells them apart in the same way.
 */
export function disguise(buggy: string, fixed: string, language: Language): { buggy: string; fixed: string } {
  const quotes = `\n\n${asComments(`${buggy}\n${fixed}`, language)}\n`;
  const size = Math.max(Buffer.byteLength(buggy), Buffer.byteLength(fixed));
  const wrapped = (text: string) => {
    const padding = "\n".repeat(size - Buffer.byteLength(text));
    return text.replace(fileStart, (start) => start + quotes) + padding + quotes;
  };
  return { buggy: wrapped(buggy), fixed: wrapped(fixed) };
}

/** Ends the name of a helper that the disguise has renamed. */
export const renameMark = "_cxRenamed";
