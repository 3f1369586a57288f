import { join } from "node:path";
import { examine } from "@crossexamine/examiner";
import { mergeSettings } from "@crossexamine/settings";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository } from "@crossexamine/verifier";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { sandboxFor, workspaceFor } from "../src/trust/index.ts";

const granting = ({ root }, grants, checks = {}) =>
  mergeSettings({ sandbox: "copy", repositories: { [root]: grants } }, { checks });

test("a grant covers the repository and its linked worktrees, and no other", async () => {
  const [repo, linked] = [gitRepo({ a: "" }), join(tempDir(), "linked")];
  execaSync("git", ["worktree", "add", "--detach", linked], { cwd: repo.root });
  const settings = granting(repo, { ports: [5432] });
  const portsOf = async (folder) => {
    const { sandbox } = await sandboxFor(settings, { chosenBy: "hook", repository: await findRepository(folder) });
    return sandbox.grants?.ports;
  };
  const folders = [repo.root, linked, gitRepo({ a: "" }).root];
  expect(await Promise.all(folders.map(portsOf))).toEqual([[5432], [5432], undefined]);
});

test("a Case holds no value of a granted env file, wherever it came from", async () => {
  const repo = gitRepo({ a: "" });
  repo.write({ ".env": "REGION=north-by-west\n" });
  const settings = granting(repo, { envFiles: [".env"] }, { test: "echo north-by-west" });
  const workspace = workspaceFor(settings, { chosenBy: "user", repository: await findRepository(repo.root) });
  const cases = await examine({ message: "All tests pass.", origin: { via: "cli" } }, { workspace });
  expect(cases).toHaveLength(1);
  expect(JSON.stringify(cases)).toContain("[masked]");
  expect(JSON.stringify(cases)).not.toContain("north-by-west");
});
