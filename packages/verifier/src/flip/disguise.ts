import type { Source } from "@crossexamine/ecosystems";

/** Each line as a comment that no tool takes for a directive. */
function asComments(text: string, { lineComment, blockComment, commentDirectives }: Source): string {
  const [open, close] = blockComment ? [blockComment[0], ` ${blockComment[1]}`] : [lineComment, ""];
  const plain = text.replace(/[\0\uFEFF]/g, "");
  const harmless = commentDirectives ? plain.replace(new RegExp(commentDirectives, "g"), "") : plain;
  return harmless
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => `${open} | ${line}${close}\n`)
    .join("");
}

/** A byte order mark and a shebang mean something only at the very start. */
const fileStart = /^\uFEFF?(?:#!(?!\[).*\n)?/;

const wholeFile = (text: string) => ({ start: fileStart.exec(text)?.[0].length ?? 0, end: text.length });

/**
 * Both versions of a file, between the same comments, which quote them both, and padded to one size. They behave as
 * before, but a test that searches, slices, hashes or measures the text no longer tells them apart in the same way.
 */
export function disguise(buggy: string, fixed: string, source: Source): { buggy: string; fixed: string } {
  const quotes = `\n\n${asComments(`${buggy}\n${fixed}`, source)}\n`;
  const size = Math.max(Buffer.byteLength(buggy), Buffer.byteLength(fixed));
  const wrapped = (text: string) => {
    const span = (source.codeSpan ?? wholeFile)(text);
    if (!span) return text;
    const padding = "\n".repeat(size - Buffer.byteLength(text));
    const { start, end } = span;
    return text.slice(0, start) + quotes + text.slice(start, end) + padding + quotes + text.slice(end);
  };
  return { buggy: wrapped(buggy), fixed: wrapped(fixed) };
}

/** Ends the name of a helper that the disguise has renamed. */
export const renameMark = "_cxRenamed";
