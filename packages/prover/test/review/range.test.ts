import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { findReviewRange } from "../../src/index.ts";

const rangeIn = async (root, wish) => findReviewRange(await findRepository(root), wish);

function forked() {
  const repo = gitRepo({ a: "1" });
  const fork = repo.git("rev-parse", "HEAD");
  const later = repo.commit({ a: "2" }, "Move main on");
  repo.git("checkout", "--quiet", "-b", "feature", fork);
  repo.commit({ b: "1" }, "First step");
  return { ...repo, fork, later, tip: repo.commit({ b: "2" }, "Second step") };
}

function cloneOf(repo, ...flags) {
  const root = join(tempDir(), "clone");
  repo.git("clone", "--quiet", ...flags, `file://${repo.root}`, root);
  return root;
}

test("a branch, attached or not, is compared with where it left the default branch", async () => {
  const repo = forked();
  const expected = { base: repo.fork, head: "WORKTREE", messages: "First step\n\nSecond step", notes: [] };
  expect(await rangeIn(repo.root)).toMatchObject(expected);
  expect(await rangeIn(repo.root, { base: "main" })).toMatchObject(expected);
  repo.git("checkout", "--quiet", "--detach");
  expect(await rangeIn(repo.root)).toMatchObject(expected);
  repo.git("checkout", "--quiet", "main");
  expect(await rangeIn(repo.root, { head: "feature" })).toMatchObject({ ...expected, head: repo.tip });
});

test("on the default branch, the change is what is not pushed, or with no remote not committed", async () => {
  const repo = forked();
  repo.git("checkout", "--quiet", "main");
  expect(await rangeIn(repo.root)).toMatchObject({ base: repo.later, messages: "", notes: [] });
  repo.git("branch", "--move", "production");
  const root = cloneOf(repo);
  repo.git("-C", root, "commit", "--allow-empty", "--message", "Not pushed");
  expect(await rangeIn(root)).toMatchObject({ base: repo.later, messages: "Not pushed" });
  expect((await rangeIn(repo.root)).notes).toEqual([expect.stringContaining("No default branch")]);
});

test("a head that precedes the base is compared with it, and not with itself", async () => {
  const { root, fork, later } = forked();
  expect(await rangeIn(root, { base: later, head: fork })).toMatchObject({ base: later, head: fork });
});

test("what cannot be compared is an error, and never a clean review", async () => {
  const repo = forked();
  await expect(rangeIn(gitRepo().root)).rejects.toThrow("no commit yet");
  await expect(rangeIn(repo.root, { base: "--all" })).rejects.toThrow("names no commit");
  repo.git("checkout", "--quiet", "main");
  await expect(rangeIn(cloneOf(repo, "--depth=1", "--branch=feature"))).rejects.toThrow("shallow clone");
  repo.git("checkout", "--quiet", "--orphan", "apart");
  repo.commit();
  await expect(rangeIn(repo.root)).rejects.toThrow("shares no history");
});
