import type { Obstacle } from "@crossexamine/core";
import { codeFrame } from "./explain.ts";
import { anyOf } from "./lines.ts";
import { signs } from "./signs.ts";

const MAX_PER_KIND = 5;
const MAX_SHOWN = 300;

const passingTest = anyOf(
  /^\s*(?:[✓✔√▶↓○﹣]|ok \d+ |# Subtest: |\(pass\) |PASS \[)/,
  /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- PASS)/,
  / \.\.\. ok\b|::.* PASSED\b|^PASSED /,
);

/** The indexes of the lines that show a lack, each with its kind. */
export function* findObstacles(lines: readonly string[]): Generator<[number, Obstacle]> {
  const seen = new Map<Obstacle["kind"], Set<string>>();
  for (const [at, line] of lines.entries()) {
    if (passingTest.test(line) || codeFrame.test(line)) continue;
    const kind = signs.find(([, sign]) => sign.test(line))?.[0];
    if (!kind) continue;
    const shown = line.trim().slice(0, MAX_SHOWN);
    const ofKind = seen.get(kind) ?? new Set();
    if (ofKind.has(shown) || ofKind.size >= MAX_PER_KIND) continue;
    seen.set(kind, ofKind.add(shown));
    yield [at, { kind, line: shown }];
  }
}
