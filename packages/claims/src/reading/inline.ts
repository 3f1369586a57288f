import { derived } from "@crossexamine/ecosystems";
import { everywhere, pattern } from "../pattern.ts";
import { kindsOfCommand, proseCommand } from "../vocabulary/commands.ts";
import { isFilePath, isPlainWord, pathPatterns } from "../vocabulary/paths.ts";

type SpanType = "command" | "path" | "hash" | "testname" | "code" | "quote";

/**
 * A sentence without its markup. Code, paths, commands and quotations are replaced by tokens such as `‹_path_0›`,
 * so that no word inside them is read as prose. Every pass mark becomes ✓, and every other status mark ✗.
 */
export interface Prose {
  text: string;
  spans: string[];
}

export const token = {
  command: /‹_command_\d+›/,
  path: /‹_path_\d+›/,
  hash: /‹_hash_\d+›/,
  testname: /‹_testname_\d+›/,
  code: /‹_code_\d+›/,
  any: /‹_[a-z]+_\d+›/,
};
const tokens = /‹_([a-z]+)_(\d+)›/g;

export const codeSpan = /``[^`]+``|`[^`]+`/;
export const quotation = /"[^"]*"|“[^“”]*”|„[^„“]*“|«[^«»]*»|「[^「」]*」|(?<!\w)['‘][^'‘’]+['’](?!\w)/;
const struckOut = /~~[^~]+~~/;
const link = /\[([^[\]]+)\]\(([^()]*)\)/g;
const url = /https?:\/\/[^\s)]*[\w/]/;
const hash = /(?<![\w#/-])(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}(?![\w-])/;
/** A runner's last line, given as a result, is the writer's own word: "`pytest` → `96 passed in 2s`". */
const runnerSummary = /(?<=[:→>—(-] ?)`(\d+ (?:passed|failed)(?:, \d+ [a-z]+)*(?: in [\d.]+m?s)?)`/g;
const lineSuffix = /(?::\d+(?:[:-]\d+)?|#L\d+)$/;
const verbatim = everywhere(pattern`${codeSpan}|${quotation}|${struckOut}|${url}`);
const unmarked = derived(() => everywhere(pattern`${pathPatterns().inProse}|${proseCommand()}|${hash}`));
const passMark = /[✅✓✔☑🟢]|:white_check_mark:|:heavy_check_mark:/gu;
const otherMark = /[❌✗✘✖⚠⏳⏭🔴🟡🚫⬜☐❓]|:x:/gu;
const decoration = /\*+|(?<![\w‹])_+|_+(?!\w)|\uFE0F|\p{Extended_Pictographic}/gu;

export function toProse(markdown: string): Prose {
  const spans: string[] = [];
  const mask = (type: SpanType, value: string) => `‹_${type}_${spans.push(value) - 1}›`;
  const maskCode = (code: string) => {
    const type = typeOfCode(code);
    return mask(type, type === "path" ? code.replace(lineSuffix, "") : code);
  };
  const text = markdown
    .replace(/[‹›]/g, '"')
    .replace(/\s+/g, " ")
    .replace(link, (_, label: string, target: string) => linkText(label, target))
    .replace(runnerSummary, "$1")
    .replace(verbatim, (span) => (span[0] === "`" ? maskCode(span.replaceAll("`", "").trim()) : mask("quote", span)))
    .replace(passMark, " ✓ ")
    .replace(otherMark, " ✗ ")
    .replace(decoration, "")
    .replaceAll("’", "'")
    .replace(unmarked(), (found) => (isPlainWord(found) ? found : maskCode(found)))
    .replace(/ +/g, " ")
    .trim();
  return { text, spans };
}

/** A link to a file stands for its target when that is a fuller relative path than the label. */
function linkText(label: string, target: string): string {
  const isFuller = isFilePath(target) && !target.startsWith("/") && target.endsWith(label.replaceAll("`", ""));
  return isFuller ? `\`${target}\`` : label;
}

function typeOfCode(code: string): SpanType {
  if (kindsOfCommand(code).length > 0) return "command";
  if (isFilePath(code.replace(lineSuffix, ""))) return "path";
  if (/^[\da-f]{7,40}(?: |$)/.test(code)) return "hash";
  return /^(?:Test(?!Main$)[A-Z_]|test_)\w+$/.test(code) ? "testname" : "code";
}

/** What the tokens of one type in `text` stand for. */
export function spansIn(text: string, type: SpanType, { spans }: Prose): string[] {
  return [...text.matchAll(tokens)]
    .filter((match) => match[1] === type)
    .flatMap((match) => spans[Number(match[2])] ?? []);
}

/** `text` with its tokens written out again. */
export function unmask(text: string, { spans }: Prose): string {
  return text.replace(tokens, (_token, _type, index: string) => spans[Number(index)] ?? "");
}
