import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { examineAll } from "../src/work/schedule.ts";

const ruled = (verdict) => ({ verdict, evidence: [] });
const unknown = { verdict: "insufficient_evidence", evidence: [{ type: "run", ending: "cancelled" }] };
const hangs = async ({ signal, storedOnly }) =>
  storedOnly ? unknown : new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

async function verdictsOf(tasks) {
  const found = await examineAll(Object.keys(tasks), {
    examine: (name, slot) => tasks[name](slot),
    endsAll: ({ verdict }) => verdict === "refuted",
    dependsOnLoad: ({ verdict }) => verdict === "refuted",
    patienceMs: 50,
    signal: undefined,
  });
  return Object.fromEntries([...found].map(([name, { verdict }]) => [name, verdict]));
}

test("checks that hang do not keep the next from running, and its break ends them", async () => {
  expect(await verdictsOf({ one: hangs, two: hangs, three: async () => ruled("refuted") })).toEqual({
    three: "refuted",
  });
});

test("a failure in company must repeat alone, or else the checks that it ended run after all", async () => {
  let starts = 0;
  const slow = (slot) => (++starts === 1 ? hangs(slot) : Promise.resolve(ruled("proven")));
  async function touchy({ noteLoad, isRetrial }) {
    await sleep(1);
    noteLoad?.();
    return ruled(isRetrial ? "insufficient_evidence" : "refuted");
  }
  expect(await verdictsOf({ slow, touchy })).toEqual({ slow: "proven", touchy: "insufficient_evidence" });
});

test("after a break, a check whose result is stored still counts", async () => {
  const stored = async (slot) => (slot.storedOnly ? ruled("proven") : hangs(slot));
  expect(await verdictsOf({ broken: async () => ruled("refuted"), stored })).toEqual({
    broken: "refuted",
    stored: "proven",
  });
});

test("no further check starts while a failure is being repeated", async () => {
  const begun = [];
  const schedule = {
    async examine(name, { noteLoad, storedOnly }) {
      if (storedOnly) return unknown;
      begun.push(name);
      if (name !== "broken") return ruled("proven");
      noteLoad();
      await sleep(10);
      return ruled("refuted");
    },
    endsAll: ({ verdict }) => verdict === "refuted",
    dependsOnLoad: () => false,
    patienceMs: 60_000,
  };
  await examineAll(["broken", "a", "b", "c", "d", "last"], schedule);
  expect(begun).not.toContain("last");
});
