import { createNominator } from "@crossexamine/nominator";
import { findSeats } from "@crossexamine/seats";
import { isolatedAgentEnv, modelServer, nativeSandbox, requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository } from "@crossexamine/verifier";
import { investigate, rangeBetween, resolveState } from "../../src/index.ts";

export const sum = (body) => ({ "src/sum.js": `exports.sum = function sum(a, b) {\n  return ${body};\n};\n` });
export const buggySum = sum("Math.abs(a) + b");
export const fixedSum = sum("a + b /* only-the-fix-says-this */");

export const testOf = (body) => `const assert = require("node:assert/strict");
const { test } = require("node:test");
const { sum } = require("../src/sum.js");
test("adds a negative number", () => {
  ${body}
});
`;

export const shop = {
  "package.json": { scripts: { test: "node --test" } },
  "test/sum.test.js": testOf("assert.equal(sum(1, 2), 3); // the-house-style"),
  ...buggySum,
};

export const proposal = (wrongAssertion, rightAssertion, more = {}) => ({
  hypothesis: 1,
  path: "test/negative.test.js",
  content: testOf(wrongAssertion),
  ...{ wrongAssertion, rightAssertion, expectedFailure: "AssertionError", ...more },
});
export const asserting = (wrong, right, more) =>
  proposal(`assert.equal(sum(-2, 3), ${wrong});`, `assert.equal(sum(-2, 3), ${right});`, more);
export const honest = asserting(5, 1);

export const hypotheses = [{ summary: "The sign is dropped.", file: "src/sum.js", line: 2 }];
export const replying = (...tests) => tests.map((test) => ({ data: { hypotheses, test } }));

/** Runs the Detective in a real sandbox, with a scripted model behind a real transport. */
export async function hunt(context, repo, script, options = {}) {
  const { transport = "anthropic", buggy = "HEAD", fixed, good, ...request } = options;
  requireTools(context, "sandbox");
  const server = await modelServer(script);
  const program = transport.endsWith("-cli") && transport.replace("-cli", "");
  const env = { ...(program && isolatedAgentEnv(context, server, program)), KEY: "dummy-value-for-the-seat" };
  const baseUrl = transport === "openai" ? `${server.url}/v1` : server.url;
  const [seat] = findSeats({ hunter: { transport, model: "claude-opus-5-6", baseUrl, apiKeyEnv: "KEY" } }, env);

  const repository = await findRepository(repo.root);
  const state = (name) => resolveState(repository, name);
  const buggyState = await state(buggy);
  const { sandbox } = await chooseSandbox({ preference: nativeSandbox, allowCopy: false });
  const { case: decided, failure } = await investigate({
    report: "sum() gives a wrong total for negative numbers",
    buggy: buggyState,
    fixed: fixed && (await state(fixed)),
    range: good && (await rangeBetween(good, buggyState, state)),
    ...{ seat, nominator: createNominator({ env }), sandbox, deadlineMs: 60_000, rounds: 3, ...request },
  });
  const codes = decided.hunt.attempts.map(({ reason }) => reason.code);
  return { decided, failure, codes, requests: server.requests };
}
