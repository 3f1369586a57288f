import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cx, sum } from "./machine.ts";
import { session } from "./session.ts";

function typed({ repo, env }, ...args) {
  const { stdout } = spawnSync(process.execPath, [cx, ...args, "--json"], { cwd: repo.root, env, encoding: "utf8" });
  return JSON.parse(stdout);
}

/** Claude Code gives the records that it copies the fork's session id, and the id of the fork's first prompt. */
function fork({ transcript }) {
  const records = readFileSync(transcript, "utf8").trimEnd().split("\n");
  const copies = records.map((line) => JSON.stringify({ ...JSON.parse(line), sessionId: "fork", promptId: "new" }));
  writeFileSync(`${transcript}.fork`, `${copies.join("\n")}\n`);
  return `${transcript}.fork`;
}

test("however often a bounced session is examined, each of its claims counts once", async () => {
  const agent = await session().start("Go on.");
  expect((await agent.edit(sum("a * b")).stop()).decision).toBe("block");
  await agent.edit(sum("b + a")).stop();
  await (await agent.start("Go on.")).edit(sum("0 + a + b")).stop();
  const counts = typed(agent, "ledger", "stats");
  expect(counts).toMatchObject({ total: 6, byVerdict: { refuted: 2, proven: 4 }, breaks: { caught: 1, repaired: 1 } });

  typed(agent, "examine", agent.transcript);
  expect(typed(agent, "replay", agent.cases()[0].id, "--rerun").replays).toHaveLength(1);
  for (const path of [agent.transcript, fork(agent)]) typed(agent, "examine", path, "--history");
  const stored = typed(agent, "ledger", "verify");
  expect(stored.ok).toBe(true);
  expect(stored.checked).toBeGreaterThan(12);
  expect(typed(agent, "ledger", "stats")).toEqual(counts);
  expect(typed(agent, "ledger", "list", "--silent").cases).toEqual([]);
  expect(typed(agent, "ledger", "list", "--all").cases).toHaveLength(stored.checked);

  const summaryOf = (...flags) => typed(agent, "examine", agent.transcript, ...flags).summary;
  expect(summaryOf("--history")).toMatchObject({ claims: 6, refuted: 2, unchecked: 0 });
  expect(summaryOf("--turn", "1")).toMatchObject({ claims: 4, refuted: 2 });
  expect(summaryOf("--turn", "2")).toMatchObject({ claims: 2, proven: 2 });
  expect(typed(agent, "ledger", "verify")).toEqual(stored);
});
