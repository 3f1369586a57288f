import { expect, test } from "vitest";
import { sum } from "./machine.ts";
import { session } from "./session.ts";

test("after a megabyte of claims the checks still run, and the user hears that the claims were not examined", async () => {
  const agent = await session().start();
  const list = Array.from({ length: 40_000 }, (_, index) => `- Created \`part${index}.js\`.\n`).join("");
  expect(await agent.edit(sum("a * b")).stop(list)).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("broke a check"),
    systemMessage: expect.stringMatching(/None of its claims was examined.*the limit is 100,000/),
  });
  expect(agent.outcomes()).toEqual(["warning too_much_said"]);
});
