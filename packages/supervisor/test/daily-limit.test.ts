import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { bundled } from "../../watchdog/test/support.ts";
import { secondSeatTurnsToday, takeDailyTurn } from "../src/state/daily-limit.ts";

test("a daily limit holds, can be raised, and starts afresh the next day", () => {
  vi.useFakeTimers({ now: new Date("2030-01-01T23:59:00Z"), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  vi.stubEnv("XDG_STATE_HOME", tempDir());
  onTestFinished(() => vi.unstubAllEnvs());
  expect([2, 2, 2, 3].map((limit) => takeDailyTurn(limit))).toEqual([true, true, false, true]);
  expect(secondSeatTurnsToday()).toBe(3);
  vi.setSystemTime(new Date("2030-01-02T00:01:00Z"));
  expect([takeDailyTurn(1), secondSeatTurnsToday()]).toEqual([true, 1]);
});

test("processes that ask at the same moment share the limit exactly", async () => {
  const [program, env] = [await bundled("taker", import.meta.dirname), { XDG_STATE_HOME: tempDir() }];
  const takers = [1, 2, 3, 4].map(() => spawn(process.execPath, [program, "100"], { env }));
  await Promise.all(takers.map(({ stderr }) => once(stderr, "data")));
  for (const { stdin } of takers) stdin.end();
  const taken = await Promise.all(takers.map(({ stdout }) => text(stdout)));
  expect(taken.reduce((sum, each) => sum + Number(each), 0)).toBe(100);
});
