import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { createBudget, openBreaker, retryAfterMs, withRetries } from "../src/index.ts";

function attemptsUnder(policy) {
  let attempts = 0;
  const defaults = { retries: 2, retryable: () => ({ afterMs: 1 }), deadlineAt: Number.POSITIVE_INFINITY };
  return withRetries(async () => ++attempts, { ...defaults, ...policy });
}

test("retries are bounded, and end with the first result that stands", async () => {
  expect(await attemptsUnder({})).toBe(3);
  expect(await attemptsUnder({ retryable: (attempt) => (attempt < 2 ? { afterMs: 1 } : undefined) })).toBe(2);
});

test("no wait is begun that would outlast the deadline or a minute, and a signal ends one", async () => {
  const retryable = () => ({ afterMs: 50_000 });
  expect(await attemptsUnder({ retryable, deadlineAt: performance.now() + 10_000 })).toBe(1);
  expect(await attemptsUnder({ retryable: () => ({ afterMs: 3_600_000 }) })).toBe(1);
  expect(await attemptsUnder({ retryable, signal: AbortSignal.timeout(10) })).toBe(1);
});

test.each([
  ["2", 2000],
  ["0.5", 500],
  ["Thu, 01 Jan 1970 00:01:00 GMT", 60_000],
  ["-3", 0],
  ["soon", undefined],
  ["", undefined],
])("Retry-After: %s means %s ms", (header, waitMs) => {
  expect(retryAfterMs(header, 0)).toBe(waitMs);
});

test("a budget names the allowance that is spent", () => {
  const budget = createBudget({ calls: 2, tokens: 10 });
  expect(budget.startCall()).toBeUndefined();
  budget.addTokens(10);
  expect(budget.startCall()).toBe("tokens");
  expect(budget.spent).toEqual({ calls: 1, tokens: 10 });
  expect(createBudget({ calls: 0, tokens: 10 }).startCall()).toBe("calls");
});

const cause = { kind: "timeout", message: "No answer" };
const trip = { after: 2, forMs: 60_000 };

test("a circuit opens after failures in a row, for whoever opens the folder next, and closes on a success", () => {
  const folder = tempDir();
  openBreaker(folder).failed("a-secret-key", cause, trip);
  expect(openBreaker(folder).read("a-secret-key").openUntil).toBe(0);
  openBreaker(folder).failed("a-secret-key", cause, trip);
  expect(openBreaker(folder).read("a-secret-key").openUntil).toBeGreaterThan(Date.now());
  const [name] = readdirSync(folder);
  expect(name + readFileSync(join(folder, name))).not.toContain("a-secret-key");

  openBreaker(folder).succeeded("a-secret-key");
  expect(openBreaker(folder).read("a-secret-key")).toMatchObject({ failuresInARow: 0, openUntil: 0 });
});

test("a damaged record or an unwritable folder only costs the memory", () => {
  const folder = tempDir();
  openBreaker(folder).failed("key", cause, trip);
  const file = join(folder, readdirSync(folder)[0]);
  writeFileSync(file, "{");
  expect(openBreaker(folder).read("key")).toBeUndefined();
  const blocked = openBreaker(join(file, "below-a-file"));
  blocked.failed("key", cause, trip);
  expect(blocked.read("key")).toBeUndefined();
});
