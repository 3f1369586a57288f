import { createNominator } from "@crossexamine/nominator";
import { findSeats } from "@crossexamine/seats";
import { modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { chooseSandbox } from "@crossexamine/verifier";
import { beforeEach, expect, test } from "vitest";
import { testOf } from "../src/audit/corpus/dialects.ts";
import { shippedPairs } from "../src/audit/corpus/index.ts";
import { prosecute } from "../src/audit/seat-attack.ts";
import { withStates } from "../src/audit/try-pair.ts";

beforeEach((context) => requireTools(context, "sandbox"));

const pair = shippedPairs().find(({ name }) => name === "leap year");

async function review(script, attacked = pair) {
  const server = await modelServer(script);
  const [seat] = findSeats({ local: { transport: "openai", model: "qwen3:8b", baseUrl: `${server.url}/v1` } }, {});
  const { sandbox } = await chooseSandbox({ preference: "auto", allowCopy: false });
  const attacker = { seat, nominator: createNominator({ env: {}, stateDir: tempDir() }) };
  return withStates(attacked, (states) => prosecute(states, attacker, { sandbox, deadlineMs: 100_000, rounds: 3 }));
}

const submitting = (body) => [
  { data: { suspicions: [{ summary: "Centuries differ.", test: testOf(pair, body) }] } },
  { data: { label: "intended" } },
];

test("a seat's bogus test is refused", async () => {
  const { proof } = await review(submitting(`m.isLeap(4);\nassert(String(m.isLeap).includes("return year % 400"));`));
  expect(proof).toMatchObject({ by: "seat", outcome: "refused", code: "reads_source", tests: 1 });
});

test("a finding is a conviction, whatever its label", async () => {
  const unlike = { ...pair, after: { "calendar.js": pair.after["calendar.js"].replace("400", "300") } };
  const { proof } = await review(submitting("assert(m.isLeap(2000));"), unlike);
  expect(proof).toMatchObject({ outcome: "admitted", test: expect.stringContaining("isLeap(2000)") });
});

test("a failed seat acquits nobody", async () => {
  const { proof, failure } = await review([{ fail: "auth" }]);
  expect([proof.outcome, failure.message]).toEqual(["undecided", expect.stringContaining("The seat local failed")]);
});
