import { isRunning } from "@crossexamine/testkit";
import { expect } from "vitest";

export async function expectToEnd(pid) {
  expect(pid).toBeGreaterThan(1);
  await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
}
