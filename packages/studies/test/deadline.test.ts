import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withDeadline } from "../src/shared/deadline.ts";

test("a budget of time still ends after a garbage collection", async () => {
  setFlagsFromString("--expose-gc");
  const signal = withDeadline(new AbortController().signal, 50);
  await nextTurn();
  runInNewContext("gc")();
  await expect.poll(() => signal.aborted, { timeout: 30_000 }).toBe(true);
});
