import type { LineRange } from "@crossexamine/core";
import type { Import } from "../contract/syntax.ts";
import { blankOut } from "./nodes.ts";

/** What a search for a name needs to know of a file. */
export interface SkimmedFile {
  /** The text without its comments and documentation. Everything else keeps its line and its column. */
  uncommented: string;
  /** The same, without its strings either. */
  code: string;
  imports: (Partial<Import> & { lines: LineRange })[];
  /** Whether the name is given its meaning on this line, and if so whether for the whole file. */
  declares(name: string, line: number): "file" | "inner" | undefined;
}

const longString = /"""[\s\S]*?"""/;
const string = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/;
const comment = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const prose = new RegExp([longString, string, comment].map(({ source }) => source).join("|"), "g");
const keyword = /\b(?:func?|def|class|const|let|var|val|interface|enum|struct)\s+$/;
const typesOnly = /^(?!(?:if|while|for|switch|return)\b)(?:[\w<>[\]]+ )*$/;

function declaresInC(name: string, line: string): boolean {
  const [before = "", after = ""] = line.trim().split(name);
  const isAssigned = before === "" && /^\s*(?::[^=]+)?=(?!=)/.test(after);
  const isFunction = typesOnly.test(before) && /^\([^()]*\)[^(){]*\{/.test(after);
  return keyword.test(before) || isAssigned || isFunction;
}

/** The one reading without a parser, for the languages that say that they are written like C. */
export function skimLikeC(text: string, importLine: RegExp | undefined): SkimmedFile {
  const spans = [...text.matchAll(prose)].map(({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
    isComment: /^(?:\/|""")/.test(match),
  }));
  const code = blankOut(text, spans);
  const lines = code.split("\n");
  return {
    uncommented: blankOut(
      text,
      spans.filter(({ isComment }) => isComment),
    ),
    code,
    imports: lines.flatMap((line, index) => (importLine?.test(line.trim()) ? { lines: [index + 1, index + 1] } : [])),
    declares(name, number) {
      const line = lines[number - 1] ?? "";
      if (!declaresInC(name, line)) return undefined;
      return /^\S/.test(line) ? "file" : "inner";
    },
  };
}
