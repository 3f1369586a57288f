import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { rejudge } from "../../src/index.ts";
import { buggySum, fixedSum, honest, hunt, replying, shop, sum } from "./shop.ts";

function onceGood() {
  const repo = gitRepo({ ...shop, ...fixedSum });
  return { repo, good: repo.git("rev-parse", "HEAD") };
}

test("finds the culprit on a merged branch, past a commit that does not load, and proves that pair", async (context) => {
  const { repo, good } = onceGood();
  repo.git("switch", "--quiet", "--create", "side");
  repo.commit(sum("a +"), "Break the syntax");
  const parent = repo.commit(sum("b + a"));
  const commit = repo.commit(buggySum, "Drop the sign");
  repo.commit({ "side.txt": "" });
  repo.git("switch", "--quiet", "main");
  repo.commit({ "main.txt": "" });
  repo.git("merge", "--quiet", "--no-edit", "side");
  const head = repo.git("rev-parse", "HEAD");

  const { decided } = await hunt(context, repo, replying(honest), { good });
  expect(decided).toMatchObject({ verdict: "proven", hunt: { culprit: { commit, subject: "Drop the sign" } } });
  expect(decided.evidence[0].check).toMatchObject({ buggy: { commit }, fixed: { commit: parent } });
  expect(rejudge(decided).status).toBe("supported");
  expect([repo.git("rev-parse", "HEAD"), repo.git("status", "--porcelain")]).toEqual([head, ""]);
});

test("names no culprit where a commit that does not load may be it", async (context) => {
  const { repo, good } = onceGood();
  repo.commit(sum("a +"));
  repo.commit(buggySum);
  const { decided } = await hunt(context, repo, replying(honest), { good });
  expect(decided).toMatchObject({ verdict: "proven", hunt: { culprit: undefined } });
  expect(decided.evidence[0].check.fixed.commit).toBe(good);
});

test("blames no commit for a bug in the working tree", async (context) => {
  const { repo, good } = onceGood();
  const head = repo.commit({ "notes.txt": "" });
  repo.write(buggySum);
  const { decided } = await hunt(context, repo, replying(honest), { buggy: "WORKTREE", good });
  expect(decided).toMatchObject({ verdict: "proven", hunt: { culprit: undefined } });
  expect(decided.evidence[0].check.fixed.commit).toBe(head);
});

test("stays reproduced if the good commit has the bug too, and refuses one that is no ancestor", async (context) => {
  const repo = gitRepo(shop);
  repo.commit({ "notes.txt": "" });
  const { decided, codes } = await hunt(context, repo, replying(honest), { good: "HEAD~", attempts: 1 });
  expect([decided.reason.code, codes]).toEqual(["reproduced_without_fix", ["fails_on_good"]]);
  await expect(hunt(context, repo, [], { buggy: "HEAD~", good: "HEAD" })).rejects.toThrow("does not come before");
});
