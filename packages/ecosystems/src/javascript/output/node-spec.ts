import type { ToolReader } from "../../contract/output.ts";
import { type Explanation, explain, explainThrown } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture } from "../../output/lines.ts";

const INDENT = 2;
const suiteHeading = /^( *)▶ (.*)$/;
const failedTest = /^( *)✖ (\S.*) \([\d.]+ms\)$/;
const nextEntry = /^ *[✖✔▶ℹ﹣⚠] |^test at /;

const framePath = /^\s*at (?:[^(]* \()?(?:file:\/\/)?(\/[^:]+):\d+:\d+/;

/** The list names a file as seen from its package, and so alike for two packages of a workspace. Its stack has the whole path. */
function wholePath(file: string, block: readonly string[]): string {
  return block.map((line) => framePath.exec(line)?.[1]).find((path) => path?.endsWith(`/${file}`)) ?? file;
}

/** Failures in node:test's spec output: first in a tree, then again in a flat list with their files. */
export const readNodeSpec: ToolReader = (lines, found) => {
  const ancestors: string[] = [];
  const inTree = new Map<string, { name: string; log?: Explanation }[]>();
  const lastList = lines.lastIndexOf("✖ failing tests:");

  for (const [at, line] of lines.entries()) {
    const [, opening, suite = ""] = suiteHeading.exec(line) ?? [];
    if (opening !== undefined) ancestors.splice(opening.length / INDENT, Infinity, suite);

    const [, indent, title = ""] = failedTest.exec(line) ?? [];
    if (indent === undefined) continue;
    const block = blockAfter(lines, at, nextEntry);
    const explanation = explain(block.map((text) => text.replace(" [Error]:", ":")));
    const file = capture([lines[at - 1] ?? ""], /^test at (.+):\d+:\d+$/);
    if (file !== undefined) {
      const { name = title, log } = inTree.get(title)?.pop() ?? {};
      found.failure(at, {
        name,
        file: wholePath(file, block),
        ...(explanation.message === "'test failed'" && log ? log : explanation),
      });
      continue;
    }

    const depth = indent.length / INDENT;
    if (ancestors[depth] === title) continue;
    const name = [...ancestors.slice(0, depth), title].join(" > ");
    // A file that did not load has its error in the lines above it.
    const log = explainThrown(blockBefore(lines, at, nextEntry));
    if (at > lastList) found.failure(at, { name, ...explanation });
    else inTree.set(title, [{ name, log }, ...(inTree.get(title) ?? []).slice(0, 50)]);
  }
};
