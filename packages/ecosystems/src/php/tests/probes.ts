// PHP cannot trace its own lines without an extension, so a watched run loads copies of the changed files that report.
import type { LineRange } from "@crossexamine/core";
import type { ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import type { Assignment } from "../../contract/tests.ts";
import { kindOf, linesOf, nodesOf, spanOf } from "../../syntax/nodes.ts";
import { functionKinds } from "../syntax.ts";

const blocks = ["compound_statement", "colon_block", "case_statement", "default_statement"];

/** A statement, or the head of a branch or a loop. The first in a block also stands for the line that opens the block. */
function linesRunWith(statement: SyntaxNode, block: SyntaxNode, isFirst: boolean): LineRange {
  const [inner] = /^(?:if|for|foreach|while|switch|try)_/.test(kindOf(statement)) ? nodesOf(statement, blocks) : [];
  const opener = kindOf(block).endsWith("case_statement") ? block : (block.parent() ?? block);
  const isOwnHead = isFirst && kindOf(block) !== "default_statement" && !/^(?:if|try)_statement$/.test(kindOf(opener));
  return [linesOf(isOwnHead ? opener : statement)[0], inner ? linesOf(inner)[0] : linesOf(statement)[1]];
}

/** Each probe shares the line of its statement, so every line keeps its number. */
function withProbes({ text, root }: ParsedFile, index: number): string {
  const probes = nodesOf(root, blocks)
    .filter((block) => kindOf(block.parent()) !== "namespace_definition")
    .flatMap((block) =>
      block
        .namedChildren()
        .filter((node) => kindOf(node).endsWith("_statement"))
        .map((node, at) => ({ at: spanOf(node).start, lines: linesRunWith(node, block, at === 0) })),
    )
    // After this tag only an expression may stand.
    .filter(
      ({ at }) =>
        !text
          .slice(Math.max(0, at - 40), at)
          .trimEnd()
          .endsWith("<?="),
    )
    .sort((a, b) => a.at - b.at);
  const pieces = probes.map(
    ({ at, lines }, next) =>
      `${text.slice(probes[next - 1]?.at ?? 0, at)}\\Crossexamine\\Watch::ran(${index}, ${lines}); `,
  );
  return pieces.join("") + text.slice(probes.at(-1)?.at ?? 0);
}

/** The lines outside every function, which count as run when the file is loaded. */
function linesOnLoading({ text, root }: ParsedFile): LineRange[] {
  const ranges: LineRange[] = [];
  let next = 1;
  for (const [first, last] of nodesOf(root, functionKinds).map(linesOf)) {
    if (first > next) ranges.push([next, first - 1]);
    next = Math.max(next, last + 1);
  }
  return [...ranges, [next, Math.max(next, text.split("\n").length)]];
}

/** For the file at each index of `paths`: its text with probes, and the lines that loading it runs. */
export async function probedCopies(
  { project, parse }: Assignment,
  paths: readonly string[],
): Promise<Record<string, string>> {
  const scripts: Record<string, string> = {};
  for (const [index, path] of paths.entries()) {
    const text = await project.read(path);
    const file = text === undefined ? undefined : await parse(path, text);
    if (!file) continue;
    scripts[`probed-${index}.txt`] = withProbes(file, index);
    scripts[`loaded-${index}.json`] = JSON.stringify(linesOnLoading(file));
  }
  return scripts;
}
