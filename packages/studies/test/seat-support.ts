import { createNominator } from "@crossexamine/nominator";
import { findStates, proveTest, resolveState } from "@crossexamine/prover";
import { findSeats } from "@crossexamine/seats";
import { gitRepo, modelServer, nativeSandbox } from "@crossexamine/testkit";
import { chooseSandbox, findRepository } from "@crossexamine/verifier";
import { expect } from "vitest";
import * as shop from "../../prover/test/detective/shop.ts";
import { runStudy, studyKinds } from "../src/index.ts";

export const example = { path: "test/example.test.js", content: shop.testOf("assert.equal(sum(-2, 3), 1);") };

export async function sandboxed() {
  const { sandbox } = await chooseSandbox({ preference: nativeSandbox, allowCopy: false });
  return { sandbox, deadlineMs: 100_000 };
}

export async function scriptedSeat(script, model = "qwen3:8b") {
  const { url, requests } = await modelServer(script);
  const [seat] = findSeats({ local: { transport: "openai", model, baseUrl: `${url}/v1` } }, {});
  return { seat, nominator: createNominator({ env: {} }), sent: () => requests.map(({ text }) => text).join("\n") };
}

/** A Case for `test`, and a way to study it with a scripted seat. Without a `fix` it is only reproduced. */
export async function caseOf({ files = shop.shop, fix, test = example, prepare = () => {} }) {
  const repo = gitRepo(files);
  prepare(repo.root);
  const repository = await findRepository(repo.root);
  const buggy = (await resolveState(repository, "HEAD")).snapshot;
  const fixed = fix && (await resolveState(repository, repo.commit(fix))).snapshot;
  const claim = "sum() is wrong for negative numbers";
  const stored = await proveTest({ buggy, fixed, test, claim, rounds: 3, ...(await sandboxed()) });
  expect(stored.reason.code).toBe(fix ? "test_flipped" : "reproduced_without_fix");

  return async (name, script, request = {}) => {
    const { sent, ...seat } = await scriptedSeat(script);
    const before = structuredClone(stored);
    const trialSettings = (author) => {
      expect(author).toBe("model");
      return sandboxed();
    };
    const lab = { statesOf: (each) => findStates(each, repository), trialSettings, seats: () => [seat] };
    const study = await runStudy(studyKinds.get(name), { case: stored, lab, ...request });
    expect([stored, repo.git("status", "--porcelain")]).toEqual([before, ""]);
    return { ...study, sent: sent() };
  };
}
