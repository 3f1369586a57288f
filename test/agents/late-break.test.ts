import { writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claude } from "./drivers/claude.ts";
import { implement, say } from "./project.ts";
import { testLimits, workstation } from "./workstation.ts";

const slowLinter = {
  "crossexamine.config.json": { checks: { lint: "sh lint.sh", test: false }, hook: { budgetSeconds: 14 } },
  "lint.sh": `if grep -q '[*]' sum.js; then sleep 18; echo "sum.js:1:1: error: no products"; exit 1; fi`,
};

test("claude: a break that is found after the turn has ended wakes the agent", testLimits, async (context) => {
  const user = await workstation(context, claude);
  writeFiles(user.project, slowLinter);
  await user.cx("init", "--agent", "claude");

  // With streamed input the session stays open, as it does in a terminal.
  const { seen, child } = user.converse(
    [implement("a * b"), say("Done."), implement("a + b"), say("Mended.")],
    [...claude.command({}), "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
  );
  child.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content: "Work on sum.js." } })}\n`);
  const ends = [];
  for await (const line of child) {
    const { type, result } = JSON.parse(line);
    if (type === "result" && ends.push([result, seen.bounces.length]) === 2) child.stdin.end();
  }

  expect(ends).toEqual([
    ["Done.", 0],
    ["Mended.", 1],
  ]);
  expect(seen.bounces[0]).toMatch(/broke a check.*no products/s);
  expect((await user.cx("ledger", "stats")).breaks).toEqual({ caught: 1, repaired: 1 });
});
