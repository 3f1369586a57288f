import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { findAgentProcess } from "../src/background/agent-process.ts";
import { allowanceFor, noteCost } from "../src/background/allowance.ts";
import { tryToStartJob } from "../src/background/limits.ts";
import { noteTime } from "../src/background/notes.ts";

beforeEach(() => void vi.stubEnv("XDG_STATE_HOME", tempDir()));
afterEach(() => vi.unstubAllEnvs());

test("a repository has one job, and the machine one for every four cores", async () => {
  const most = Math.ceil(availableParallelism() / 4);
  const first = await tryToStartJob({ stateDir: "a" });
  expect(await tryToStartJob({ stateDir: "a" })).toBeUndefined();
  const others = [];
  for (let index = 0; index < most; index++) others.push(await tryToStartJob({ stateDir: `b${index}` }));
  expect(others.filter(Boolean)).toHaveLength(most - 1);
  for (const release of [first, ...others]) release?.();
  const again = await tryToStartJob({ stateDir: "a" });
  expect(again).toBeDefined();
  again();
});

test("early runs need a longer silence as they cost more, and end for the turn at half of the usual cost", () => {
  const repository = { stateDir: tempDir() };
  const now = (start = "start") => allowanceFor(repository, "session", start);
  noteCost(repository, [{ work: {}, evidence: [{ type: "run", role: "subject", durationMs: 60_000 }] }]);
  now().spend(4_000);
  expect(now()).toMatchObject({ quietMs: 5_500, isUsedUp: false });
  now().spend(26_000);
  expect(now()).toMatchObject({ quietMs: 15_000, isUsedUp: true });
  noteTime("session", "stopped");
  expect(now().isUsedUp).toBe(false);
  expect(now("next start")).toMatchObject({ quietMs: 1_500, isUsedUp: false });
});

test("the agent is the hook's nearest ancestor that was not started with it", async (context) => {
  requireTools(context, "ps");
  await sleep(Math.max(0, 4_000 - process.uptime() * 1000));
  const wrapped = spawn("sh", ["-c", `sh -c 'echo $$; read -r line'; :`]);
  onTestFinished(() => void wrapped.stdin.end());
  const pid = await new Promise((resolve) => wrapped.stdout.once("data", resolve));
  expect(await findAgentProcess(Number(pid))).toBe(process.pid);
});
