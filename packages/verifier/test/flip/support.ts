import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, judgeFlip, runFlip, snapshotOfRevision } from "../../src/index.ts";

/** The JavaScript runners that the tests' projects get. */
export const installed = process.env.CX_RUNNERS ?? join(import.meta.dirname, "../../../../node_modules");
const sandboxes = new Map();

export async function sandboxOf(preference = "auto") {
  if (!sandboxes.has(preference)) sandboxes.set(preference, chooseSandbox({ preference, allowCopy: true }));
  return (await sandboxes.get(preference)).sandbox;
}

/** A repository with a buggy commit and, if there is a fix, a second one, which is checked out. */
export async function states(files, fix) {
  const repo = gitRepo({ ".gitignore": "node_modules\ndist\n", ...files });
  const repository = await findRepository(repo.root);
  if (fix) repo.commit(fix);
  const buggy = await snapshotOfRevision(repository, fix ? "HEAD~1" : "HEAD");
  const fixed = fix && (await snapshotOfRevision(repository, "HEAD"));
  /** Lends this workspace's test runners. */
  const install = () => symlinkSync(installed, join(repo.root, "node_modules"));
  return { repo, buggy, fixed, install };
}

/** The fewest rounds, since each test's case is decided by a gate and not by chance. */
export async function flip({ buggy, fixed }, path, content, options = {}) {
  const settings = { sandbox: await sandboxOf(), deadlineMs: 100_000, rounds: 3 };
  const evidence = await runFlip({ buggy, fixed, test: { path, content }, ...settings, ...options });
  const ruling = judgeFlip(evidence);
  const gate = (name) => ruling.gates.find((each) => each.gate === name);
  const told = `${ruling.reason.message}\n${evidence.at(-1).output}`;
  return { ...ruling, code: ruling.reason.code, evidence, gate, told };
}
