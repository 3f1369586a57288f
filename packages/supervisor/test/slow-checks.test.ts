import { tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { isTooSlow, listSlowChecks, noteRun } from "../src/state/slow-checks.ts";

const slow = { command: "npm test", ending: "cancelled", durationMs: 80_000, availableMs: 88_000, budgetSeconds: 90 };

test("a check that ran out of time is too slow until the budget grows or a day has passed", () => {
  const folder = tempDir();
  expect(noteRun(folder, slow)).toBe(true);
  expect([isTooSlow(folder, "npm test", 90), isTooSlow(folder, "npm test", 120)]).toEqual([true, false]);
  expect(isTooSlow(folder, "npm run lint", 90)).toBe(false);

  onTestFinished(() => vi.useRealTimers());
  vi.useFakeTimers({ now: Date.now() + 25 * 60 * 60 * 1000 });
  expect(listSlowChecks(folder)).toEqual([]);
});

test.each([{ ending: "exited" }, { durationMs: 5_000 }])("a run with %o is not remembered", (difference) => {
  const folder = tempDir();
  expect(noteRun(folder, { ...slow, ...difference })).toBe(false);
  expect(listSlowChecks(folder)).toEqual([]);
});
