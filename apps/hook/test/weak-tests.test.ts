import { expect, test } from "vitest";
import { machine, project, sum } from "./machine.ts";
import { session } from "./session.ts";

const adding = (a, expected, modifier = "") => ({
  "sign.test.js": `require("node:test")${modifier}("adds ${a}", () => require("node:assert").equal(require("./sum.js")(${a}, 3), ${expected}));\n`,
});
const buggy = { ...project, ...sum("Math.abs(a) + b") };

test("a regression test that passes without the fix bounces, and one that flips is proven", async () => {
  const message = "Fixed the bug with negative numbers. Added a regression test.";
  const agent = await session(machine(buggy)).start();
  const { reason } = await agent.edit(sum("a + b")).edit(adding(1, 4)).stop(message);
  expect(reason).toMatch(/regression test.*"adds 1" passes without the fix/s);
  expect(await agent.edit(adding(-2, 1)).stop(message)).toEqual({ systemMessage: expect.stringContaining("Proven") });
});

test("a failing test that is silently skipped bounces", async () => {
  const agent = await session(machine({ ...buggy, ...adding(-2, 1) })).start();
  const { reason } = await agent
    .edit(adding(-2, 1, ".skip"))
    .sh()
    .stop();
  expect(reason).toContain('"adds -2" is now skipped');
});
