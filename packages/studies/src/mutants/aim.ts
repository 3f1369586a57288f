import type { ChangedFile, LineRange } from "@crossexamine/core";
import { readSnapshotFile } from "@crossexamine/verifier";
import { hunksBetween } from "../shared/edits.ts";
import type { Subject } from "../shared/subject.ts";
import { isFunction, linesOf, nodesOn, parserFor, type SyntaxNode, touches } from "../shared/syntax.ts";

/** A file of the fixed state, and where the fix lies in it. */
export interface Target {
  path: string;
  text: string;
  root: SyntaxNode;
  /** The lines of code that the fix wrote. */
  fixedLines: LineRange[];
  /** The functions in which it wrote or removed code; outside any, the statement. */
  functions: { name?: string; lines: LineRange }[];
}

const rangesOf = ({ statements, declarations }: ChangedFile["fixed"]) => [...statements, ...declarations];

/** Its own name, or that of the variable or property that holds it. */
export function nameOf(node: SyntaxNode): string | undefined {
  const holder = node.parent();
  const name = node.field("name") ?? holder?.field("name") ?? holder?.field("left") ?? holder?.field("key");
  return name?.text().split(".").at(-1);
}

/** A callback belongs to the named function around it. */
function functionAround(root: SyntaxNode, line: number): Target["functions"] {
  const nodes = nodesOn(root, line);
  const functions = nodes.filter(isFunction);
  const node = functions.findLast(nameOf) ?? functions[0] ?? nodes[0];
  return node ? [{ name: nameOf(node), lines: linesOf(node) }] : [];
}

/** The line before each place where code was only removed. */
function removalsIn(file: ChangedFile, buggy: string, fixed: string): number[] {
  return hunksBetween(buggy, fixed)
    .filter(({ base }) => touches([base.start, base.start + base.lines.length - 1], rangesOf(file.buggy)))
    .filter(({ head }) => head.lines.length === 0)
    .map(({ head }) => Math.max(1, head.start - 1));
}

/** The source files that the fix changes. */
export async function findTargets({ opening, buggy, fixed, test }: Subject): Promise<Target[]> {
  const parse = await parserFor(test.path);
  const targets: Target[] = [];
  for (const file of opening.change.files.filter(({ kind, path }) => kind === "code" && !/\.d\.[cm]?ts$/.test(path))) {
    const { path } = file;
    const [before = "", text] = await Promise.all([readSnapshotFile(buggy, path), readSnapshotFile(fixed, path)]);
    if (text === undefined) continue;
    const [root, fixedLines] = [parse(path, text), rangesOf(file.fixed)];
    const written = fixedLines.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, n) => first + n),
    );
    const around = [...written, ...removalsIn(file, before, text)].flatMap((line) => functionAround(root, line));
    const functions = [...new Map(around.map((each) => [String(each.lines), each])).values()];
    targets.push({ path, text, root, fixedLines, functions });
  }
  return targets;
}
