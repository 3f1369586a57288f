import { once } from "@crossexamine/core/internal";
import { findStates, proveTest, resolveState } from "@crossexamine/prover";
import { gitRepo } from "@crossexamine/testkit";
import { chooseSandbox, findRepository } from "@crossexamine/verifier";
import { expect } from "vitest";
import { runStudy, studyKinds } from "../src/index.ts";

const choice = once(() => chooseSandbox({ preference: "auto", allowCopy: true }));
const settings = async () => ({ sandbox: (await choice()).sandbox, deadlineMs: 100_000 });

export const nodeTest = (body) => `const assert = require("node:assert");
const { test } = require("node:test");
${body}
`;

/** A repository, and a ledger in memory that keeps its Cases and studies. */
export async function project(files) {
  const repo = gitRepo(files);
  const repository = await findRepository(repo.root);
  const [cases, studies, authors] = [[], [], []];
  const lab = {
    statesOf: (stored) => findStates(stored, repository),
    trialSettings(author) {
      authors.push(author);
      return settings();
    },
    ledger: {
      list: ({ kind }) => cases.filter(({ claim }) => claim.kind === kind),
      studies: ({ caseId, name }) => studies.filter((each) => each.caseId === caseId && each.name === name),
    },
  };

  async function prove(path, content, { buggy = "HEAD~1", fixed = "HEAD" } = {}) {
    const [before, after] = [await resolveState(repository, buggy), await resolveState(repository, fixed)];
    const states = {
      buggy: before.snapshot,
      fixed: after.snapshot,
      commits: { buggy: before.commit, fixed: after.commit },
    };
    const decided = await proveTest({ ...states, test: { path, content }, rounds: 3, ...(await settings()) });
    expect(decided.verdict, decided.reason.message).toBe("proven");
    cases.push(decided);
    return decided;
  }

  async function study(name, stored, request = {}) {
    const result = await runStudy(studyKinds.get(name), { case: stored, lab, ...request });
    studies.unshift(result);
    return result;
  }

  return { repo, cases, authors, prove, study };
}
