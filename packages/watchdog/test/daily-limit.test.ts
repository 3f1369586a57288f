import { tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { takeDailyTurn, takenToday } from "../src/index.ts";

test("a daily limit holds, can be raised, and starts afresh the next day", () => {
  vi.useFakeTimers({ now: new Date("2030-01-01T23:59:00Z"), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const folder = tempDir();
  expect([2, 2, 2, 3].map((limit) => takeDailyTurn(folder, limit))).toEqual([true, true, false, true]);
  expect(takenToday(folder)).toBe(3);
  vi.setSystemTime(new Date("2030-01-02T00:01:00Z"));
  expect([takeDailyTurn(folder, 1), takenToday(folder)]).toEqual([true, 1]);
});
