import type { Evidence } from "@crossexamine/core";
import { declaresTest, isCommentLine, mayHoldTests } from "@crossexamine/ecosystems";
import { type Conclusion, proven } from "../conclusion.ts";
import type { Inquiry } from "../inquiry.ts";
import { locate } from "../paths.ts";
import { isScratch, nameWithin } from "../record/currency.ts";

const testsIn = (path: string, text: string) =>
  text.split("\n").filter((line) => declaresTest(path, line.trim()) && !isCommentLine(path, line.trim())).length;

/** Proves new tests by the text of the turn's edits: a file must gain more tests than it loses, and must remain. */
export function testsInRecord({ actions, turn }: Inquiry): Conclusion | undefined {
  const gained = new Map<string, number>();
  for (const { event, effect } of actions) {
    for (const path of effect.deletes) gained.delete(path);
    if (event.type !== "edit" || event.status !== "applied") continue;
    for (const { path: given, text } of event.files) {
      const path = locate(turn?.cwd, given);
      if (!text || isScratch(path, turn?.cwd) || !mayHoldTests(nameWithin(path, turn?.cwd))) continue;
      gained.set(path, (gained.get(path) ?? 0) + testsIn(path, text.added) - testsIn(path, text.removed));
    }
  }
  // Tests that only moved between files are no new ones.
  const total = [...gained.values()].reduce((sum, count) => sum + count, 0);
  const found = [...gained].flatMap(([path, count]) => (count > 0 ? nameWithin(path, turn?.cwd) : []));
  const [path] = found;
  if (path === undefined || total <= 0) return undefined;
  const evidence: Evidence = {
    type: "path",
    check: { type: "path", path, expect: "present" },
    seenIn: "transcript",
    found,
  };
  return proven("tests_in_record", `The agent's edits add a test to ${path}.`, [evidence]);
}
