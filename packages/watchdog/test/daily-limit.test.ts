import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { takeDailyTurn, takenToday } from "../src/internal.ts";
import { bundled } from "./support.ts";

test("a daily limit holds, can be raised, and starts afresh the next day", () => {
  vi.useFakeTimers({ now: new Date("2030-01-01T23:59:00Z"), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const folder = tempDir();
  expect([2, 2, 2, 3].map((limit) => takeDailyTurn(folder, limit))).toEqual([true, true, false, true]);
  expect(takenToday(folder)).toBe(3);
  vi.setSystemTime(new Date("2030-01-02T00:01:00Z"));
  expect([takeDailyTurn(folder, 1), takenToday(folder)]).toEqual([true, 1]);
});

test("processes that ask at the same moment share the limit exactly", async () => {
  const [program, folder] = [await bundled("taker"), join(tempDir(), "days")];
  const takers = [1, 2, 3, 4].map(() => spawn(process.execPath, [program, folder, "100"]));
  await Promise.all(takers.map(({ stderr }) => once(stderr, "data")));
  for (const { stdin } of takers) stdin.end();
  const taken = await Promise.all(takers.map(({ stdout }) => text(stdout)));
  expect(taken.reduce((sum, each) => sum + Number(each), 0)).toBe(100);
});
