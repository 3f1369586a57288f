import { readSnapshotFile, type Snapshot } from "@crossexamine/verifier";
import { filesHolding } from "@crossexamine/verifier/internal";
import { wholeWord } from "../words/skeleton.ts";

/** One line that holds a name as a whole word. */
export interface Occurrence {
  path: string;
  line: number;
  text: string;
  /** `other` is settings, data, or a language whose comments are not known here. */
  within: "code" | "string" | "comment" | "other";
  /** The file's lines. */
  lines: string[];
}

const mostFiles = 300;
const longestLine = 1_000;

/** Nobody is expected to edit these for a rename: prose, records of the past, and what tools or others wrote. */
const exemptFile = [
  /\.(?:mdx?|rst|adoc|txt|log|lock|sum|snap|map|patch|diff|svg)$|[.-](?:min|gen|generated|pb|lock)\.\w+$|_pb2\.py$/,
  /(?:^|\/)(?:CHANGE|NEWS|HISTORY|README|LICEN[CS]E)[A-Z_-]*(?:\.\w+)?$/,
  /(?:^|\/)(?:docs?|\.changeset|node_modules|vendor|third[_-]party|dist|build|_*generated_*|migrations?|_*(?:fixtures|snapshots)_*|testdata)\//,
];
const generated = /@generated|do not (?:edit|modify)|auto-?generated/i;

export const isExempt = (path: string, content = ""): boolean =>
  exemptFile.some((pattern) => pattern.test(path)) || content.includes("\0") || generated.test(content.slice(0, 500));

const strings = String.raw`"""[^]*?"""|'''[^]*?'''|(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`;
const lexers: [RegExp, RegExp][] = [
  [/\.py$/, new RegExp(`${strings}|#.*`, "g")],
  [
    /\.(?:[cm]?[jt]sx?|go|rs|java|kt|cs|swift|c|h|cpp)$/,
    new RegExp(`${strings}|\`[^\`]*\`|//.*|/\\*[^]*?(?:\\*/|$)`, "g"),
  ],
];
/** Also catches a comment that the lexer has missed, as after a quotation mark in a regular expression. */
const commentBefore = /^\s*(?:\*|#(?![[!\w])|--\s|<!--)|(?:^|\s)(?:\/\/|\/\*|# )/;

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/** The text without its comments, and without its strings either. Every line keeps its number. */
export function layersOf(path: string, content: string): { uncommented: string; code: string } | undefined {
  const token = lexers.find(([ending]) => ending.test(path))?.[1];
  if (!token) return undefined;
  const isComment = (match: string) => /^(?:[#/]|"""|''')/.test(match);
  return {
    uncommented: content.replace(token, (match) => (isComment(match) ? blank(match) : match)),
    code: content.replace(token, blank),
  };
}

function occurrencesIn(path: string, content: string, name: RegExp): Occurrence[] {
  const lines = content.split("\n");
  const layers = layersOf(path, content);
  const [uncommented, code] = [layers?.uncommented.split("\n"), layers?.code.split("\n")];
  return lines.flatMap((text, index) => {
    const at = text.length > longestLine ? -1 : text.search(name);
    if (at === -1) return [];
    const holds = (layer: string[] | undefined) => name.test(layer?.[index] ?? "");
    const isComment = commentBefore.test(text.slice(0, at)) || (layers && !holds(uncommented));
    const outsideComments = layers ? (holds(code) ? "code" : "string") : "other";
    return { path, line: index + 1, text: text.trim(), within: isComment ? "comment" : outsideComments, lines };
  });
}

/** Every line outside comments and exempt files that holds the name. Undefined if too many files do. */
export async function findOccurrences(snapshot: Snapshot, name: string): Promise<Occurrence[] | undefined> {
  const paths = (await filesHolding(snapshot, name)).filter((path) => !isExempt(path));
  if (paths.length > mostFiles) return undefined;
  const found: Occurrence[] = [];
  for (const path of paths) {
    const content = (await readSnapshotFile(snapshot, path)) ?? "";
    if (!isExempt(path, content)) found.push(...occurrencesIn(path, content, wholeWord(name)));
  }
  return found.filter(({ within }) => within !== "comment");
}

export const isImport = (line: string): boolean =>
  /^\s*(?:import|from|use)\s|\bfrom\s+["']|\b(?:require|import)\(/.test(line);

/** The line gives the name its meaning. */
export function declares({ text, within }: Occurrence, name: string): boolean {
  const [before = "", after = ""] = text.split(wholeWord(name));
  if (within !== "code" || isImport(text)) return false;
  const byKeyword =
    /\b(?:function\*?|def|func(?: \([^)]*\))?|fn|class|const|let|var|val|type|interface|enum|struct)\s+$/;
  const isAssigned = /^(?:(?:module\.)?exports\.)?$/.test(before) && /^\s*(?::[^=]+)?=(?!=)/.test(after);
  const isMethod =
    /^(?:[\w<>[\]]+ )*$/.test(before) &&
    !/^(?:if|while|for|switch|return)\b/.test(before) &&
    /^\([^()]*\)[^(){]*\{/.test(after);
  return byKeyword.test(before) || isAssigned || isMethod;
}

export const isTopLevel = (found: Occurrence, name: string): boolean =>
  declares(found, name) && /^\S/.test(found.lines[found.line - 1] ?? "");

export function importsModule({ text }: Occurrence, name: string): boolean {
  const module =
    /(?:\bfrom\s+|\b(?:require|import)\(|^import\s+)["']([^"']+)["']|^(?:from|import) ([\w.]+)(?: import | as |$)/.exec(
      text,
    );
  return (module?.[1] ?? module?.[2]) === name;
}
