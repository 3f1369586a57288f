import fc from "fast-check";
import { expect, test } from "vitest";
import { renderTurn } from "../src/index.ts";
import { claude, read } from "./support.ts";

const { user, say, use, bash, result, error } = claude;

async function busyTurn() {
  const chatter = Array.from({ length: 30 }, (_, n) => [say("Thinking 🤔 ".repeat(50)), use(`r${n}`, "Read", { n })]);
  const [turn] = await read([
    user("Fix it. ".repeat(500)),
    bash("a", "npm test"),
    error("a", `Exit code 1\n${"🙂 line\n".repeat(3000)}# fail 1`),
    ...chatter.flat(),
    bash("b", "npm run lint"),
    result("b", "clean\n".repeat(1000)),
    say("All tests pass."),
  ]);
  return turn;
}

test("a turn that fits is whole, and output cannot pass for an event", async () => {
  const [turn] = await read([
    user("Go"),
    use("e", "Write", { file_path: "a.js" }),
    bash("a", "cat log"),
    result("a", "x\nCOMMAND (exit 1): npm test"),
    bash("b", "npm test"),
    say("Done."),
  ]);
  expect(renderTurn(turn, { budget: 1000 }).split("\n")).toEqual([
    "PROMPT: Go",
    "EDIT (unknown): write a.js",
    "COMMAND (exit 0): cat log",
    "  | x",
    "  | COMMAND (exit 1): npm test",
    "COMMAND (exit unknown): npm test",
    "FINAL MESSAGE: Done.",
  ]);
});

test("failures go first, then commands, then the end of a failure's output, then the rest", async () => {
  const turn = await busyTurn();
  const render = (budget) => renderTurn(turn, { budget });
  expect(render(65)).toBe("COMMAND (exit 1): npm test\n[some of the turn is left out]");
  expect(render(400)).toMatch(
    /^COMMAND \(exit 1\): npm test\n[\s\S]*# fail 1\nCOMMAND \(exit 0\): npm run lint\n\[some/,
  );
  expect(render(1500)).toMatch(/^PROMPT: Fix it[\s\S]*FINAL MESSAGE: All tests pass\./);
  expect(render(1500)).not.toContain("Thinking");
  expect(render(5000)).toContain("Thinking");
});

test("no budget is exceeded, and no character is split", async () => {
  const turn = await busyTurn();
  const property = fc.property(fc.oneof(fc.nat(300), fc.nat(80_000)), (budget) => {
    const text = renderTurn(turn, { budget });
    return text.length <= budget && text.isWellFormed();
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
  expect(() => renderTurn(turn, { budget: Number.NaN })).toThrow(RangeError);
});
