import { shellLabels } from "@crossexamine/ecosystems";
import { isCodeFile, isFileName } from "../known/files.ts";
import type { CodeBlock } from "../markdown/document.ts";
import { wordSet } from "../text.ts";
import type { Doubt, PathMention } from "./mention.ts";
import { doubtFromAbove, doubtInComment, doubtOfEntry, strongest } from "./modality.ts";
import { mayBeFileName, pathIn } from "./path-shape.ts";

interface Row {
  line: number;
  column: number;
  name: string;
  comment: string;
}

interface Entry extends Row {
  /** Undefined below a name that is no path, such as `<plugin>/`. */
  path: string | undefined;
  doubt: Doubt | undefined;
  hasChildren: boolean;
}

const treeLanguages = new Set([...wordSet("text txt plain plaintext tree ascii none"), ...shellLabels.loose]);
const branch = /[├└┣┗]|[|`+\\]--/;
const row = /^((?:[\s│┃├└┣┗─━┬|]|[`+\\]?--+|[-*] |📁|📂|📄)*)(\S*)(.*)/u;
const plainName = /^[\p{L}\p{N}_.@+()[\]$-]+\/?$/u;
const remark = /^(?:#|\/\/)/;
/** Arrows and box corners belong to flow charts. */
const flowChart = /[┌┐┘▼▲►▶↓↑]/;

/** A block with such a caption compares good names with bad ones. */
const wrongWay = /^\W*(?:❌|(?:don['’]t|bad|wrong)\W*$)/i;

function rowsOf({ lines, line }: CodeBlock): Row[] {
  return lines.flatMap((text, index) => {
    const [, lead = "", name = "", comment = ""] = row.exec(text.replaceAll("\t", "    ")) ?? [];
    // A comment at the margin starts a new part of the diagram, so it stays as a row that is no path.
    const isEntry = remark.test(name) ? lead === "" && index > 0 : /[\p{L}\p{N}]|\.\/?$/u.test(name);
    return isEntry ? [{ line: line + index, column: lead.length, name: name.replace(/[,:]$/, ""), comment }] : [];
  });
}

const looksLikeEntry = ({ name }: Row) => name.endsWith("/") || isFileName(name);

function isTree(block: CodeBlock, rows: Row[]): boolean {
  if (
    (block.language !== "" && !treeLanguages.has(block.language)) ||
    block.lines.some((line) => flowChart.test(line))
  ) {
    return false;
  }
  const isDrawn = block.lines.some((line) => branch.test(line));
  const share =
    rows.filter((each) => looksLikeEntry(each) || (isDrawn && mayBeFileName(each.name))).length /
    rows.filter(({ name }) => !remark.test(name)).length;
  if (isDrawn) return share >= 0.4;
  return rows.length > 1 && share >= 0.7 && !shellLabels.loose.includes(block.language);
}

/** Words such as "Shared components:" are no entry. */
const isCaption = (row: Row) => !looksLikeEntry(row) && /^ \p{L}/u.test(row.comment);

function ownPath(row: Row): string | undefined {
  const { name } = row;
  if (isCaption(row)) return undefined;
  if (/^(?:\.\/?|\/)$/.test(name)) return "";
  const path = plainName.test(name) ? name : pathIn(name);
  return path?.replace(/^\.?\//, "");
}

function hang(rows: Row[]): Entry[] {
  const open: Entry[] = [];
  return rows.map((row) => {
    while ((open.at(-1)?.column ?? -1) >= row.column) open.pop();
    const parent = open.at(-1);
    const [above, own] = [parent ? parent.path?.replace(/(?<=[^/])$/, "/") : "", ownPath(row)];
    // What hangs from a file is its content.
    const isPath = above !== undefined && own !== undefined && !(parent && isFileName(parent.name));
    const remarked = doubtInComment(row.comment);
    const doubt = strongest(parent?.doubt, isCodeFile(row.name) ? doubtOfEntry(remarked, row.comment) : remarked);
    const entry = { ...row, path: isPath ? above + own : undefined, doubt, hasChildren: false };
    if (parent) parent.hasChildren = true;
    open.push(entry);
    return entry;
  });
}

function doubtInLabel(label: string): Doubt | undefined {
  if (/^[~$%]/.test(label)) return "elsewhere";
  // `services/{name}/` stands for many folders, and not each has every entry.
  return /\w\/.*[{<*]/.test(label) ? "optional" : undefined;
}

/** The entries of a folder diagram, box-drawn or indented. Undefined for any other block. */
export function treeIn(block: CodeBlock): PathMention[] | undefined {
  const all = rowsOf(block);
  if (!isTree(block, all)) return undefined;
  // A closing remark is no second top.
  const rows = all.slice(0, all.findLastIndex((each) => !isCaption(each)) + 1);
  const [first, ...others] = rows;
  const hasTop = first !== undefined && others.every(({ column }) => column > first.column);
  // A label such as `<repo>/` or `~/.config/` stands for a folder that the entries may still reveal.
  const isLabel = hasTop && ownPath(first) === undefined;
  const entries = hang(isLabel ? others : rows).filter(({ path }) => path);
  const isClear = (entry: Entry) => entry.hasChildren || looksLikeEntry(entry);
  const tree = {
    paths: entries.filter(isClear).flatMap(({ path }) => path ?? []),
    top: hasTop && !isLabel ? ownPath(first)?.replace(/\/$/, "") || undefined : undefined,
  };
  const above = strongest(
    doubtFromAbove(block),
    hasTop ? doubtInLabel(first.name) : undefined,
    block.lines.some((line) => wrongWay.test(line)) ? "example" : undefined,
  );
  return entries.map((entry) => ({
    kind: "path_exists",
    form: "tree",
    path: entry.path ?? "",
    subject: entry.name,
    line: entry.line,
    faint: !isClear(entry),
    doubt: strongest(entry.doubt, above),
    hints: block.hints,
    cwd: [],
    tree,
  }));
}
