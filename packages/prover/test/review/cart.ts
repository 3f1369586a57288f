import { createNominator } from "@crossexamine/nominator";
import { findSeats } from "@crossexamine/seats";
import { gitRepo, isolatedAgentEnv, modelServer, nativeSandbox, requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository } from "@crossexamine/verifier";
import { planReview, resolveState, reviewChange } from "../../src/index.ts";

export const cartWith = ({ limit = ">= 100", rounding = "Math.round(sum)", fee = "fee" } = {}) => ({
  "src/cart.js": `function ${fee}(sum) {
  return sum ${limit} ? 0 : 5;
}

function round(sum) {
  return ${rounding};
}

function total(sum) {
  return round(sum) + ${fee}(sum);
}

module.exports = { total, ${fee} };
`,
});

export const testOf = (body, path = "test/edge.test.js") => ({
  path,
  content: `const assert = require("node:assert/strict");
const { test } = require("node:test");
const cart = require("../index.js");
test("edge", () => {
  ${body}
});
`,
});

export const cart = {
  "package.json": { name: "cart", scripts: { test: "node --test" } },
  "index.js": 'exports.total = require("./src/cart.js").total;\n',
  "test/cart.test.js": testOf("assert.equal(cart.total(1), 6); // the-house-style").content,
  ...cartWith(),
};
export const regression = cartWith({ limit: "> 100" });
export const atTheLimit = testOf("assert.equal(cart.total(100), 100);");

export const suspecting = (...tests) => ({
  data: {
    suspicions: tests.map((test, index) => ({ summary: `Suspicion ${index}`, file: "src/cart.js", line: 6, test })),
  },
});

/** Answers by what is asked, so that no test depends on the order of the questions. */
export function seatThat({ suspects, refines = [], labels = [{ data: { label: "unintended" } }] }) {
  const queues = {
    suspects: [suspects].flat(),
    refines: refines.map((test) => ({ data: { test } })),
    labels: [...labels],
  };
  return ({ text }) => {
    if (text.includes("whether the author meant it")) return queues.labels.shift() ?? labels.at(-1);
    if (text.includes("Write a better test")) return queues.refines.shift() ?? { data: {} };
    return queues.suspects.shift() ?? suspecting();
  };
}

export async function planOf(before, after, limits) {
  const repo = gitRepo(before);
  repo.write(after);
  const repository = await findRepository(repo.root);
  return planReview(await resolveState(repository, "HEAD"), await resolveState(repository, "WORKTREE"), limits);
}

export async function settingsOf(context, plan) {
  requireTools(context, "sandbox");
  const { sandbox } = await chooseSandbox({ preference: nativeSandbox, allowCopy: false });
  return { plan, sandbox, deadlineMs: 60_000, rounds: 3 };
}

/** Runs the Prosecutor in a real sandbox, with a scripted model behind a real transport. */
export async function review(context, plan, script, { transport = "anthropic", ...request } = {}) {
  const server = await modelServer(script);
  const program = transport.endsWith("-cli") && transport.replace("-cli", "");
  const env = { ...(program && isolatedAgentEnv(context, server, program)), KEY: "dummy-value-for-the-seat" };
  const wish = { transport, model: "claude-opus-5-6", baseUrl: server.url, apiKeyEnv: "KEY" };
  const [seat] = findSeats({ prosecutor: wish }, env);
  const settings = await settingsOf(context, plan);
  const result = await reviewChange({ ...settings, seat, nominator: createNominator({ env }), ...request });
  const codes = result.suspicions.flatMap(({ hunt }) => hunt.attempts.map(({ reason }) => reason.code));
  return { ...result, codes, requests: server.requests };
}
