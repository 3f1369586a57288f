import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { project, sum } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

export const negativeTest = {
  "negative.test.js": `const { test } = require("node:test");
test("adds a negative number", () => require("node:assert").equal(require("./sum.js")(-2, 3), 1));
`,
};

/** A repository whose last commit fixes a bug, and the Case that proves it. */
export async function provenBug({ before = {}, fix = {}, committed = true } = {}) {
  const [user, repo] = [newUser(), gitRepo({ ...project, ...sum("Math.abs(a) + b"), ...before })];
  const buggy = repo.git("rev-parse", "HEAD");
  repo.write({ ...sum("a + b"), ...negativeTest, ...fix });
  const fixed = committed ? repo.commit() : "WORKTREE";
  const args = ["prove", "--buggy", buggy, "--fixed", fixed, "--test", "negative.test.js", "--rounds", "3"];
  const { cases } = await user.json(repo.root, args);
  return { user, repo, proof: cases[0] };
}

export const saved = (json) => join(tempDir({ "case.json": json }), "case.json");
