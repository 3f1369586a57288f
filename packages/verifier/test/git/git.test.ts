import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { findRepository } from "../../src/index.ts";
import { git, listWorktrees } from "../../src/internal.ts";

afterEach(() => vi.unstubAllEnvs());

test("finds the repository from a folder inside it", async () => {
  const { root } = gitRepo({ "a b/c.txt": "" }, "mon café");
  const gitDir = join(root, ".git");
  const stateDir = join(gitDir, "crossexamine");
  expect(await findRepository(join(root, "a b"))).toEqual({ root, gitDir, commonDir: gitDir, stateDir });
});

test("finds none outside git, in a git folder or at a missing path", async () => {
  for (const folder of [tempDir(), join(gitRepo().root, ".git"), "/no/such/folder"]) {
    expect(await findRepository(folder)).toBeUndefined();
  }
});

test("says so when git is missing", async () => {
  vi.stubEnv("PATH", tempDir());
  await expect(findRepository(tempDir())).rejects.toMatchObject({
    name: "InputError",
    remedy: expect.stringContaining("Install git"),
  });
});

test("a linked worktree shares the main one's state folder", async () => {
  const repo = gitRepo({ "a.txt": "" });
  const linked = join(tempDir(), "linked");
  repo.git("worktree", "add", linked);
  const repository = await findRepository(linked);
  expect(repository).toMatchObject({ root: linked, stateDir: join(repo.root, ".git/crossexamine") });
  expect(await listWorktrees(repository)).toEqual([repo.root, linked]);
});

test("inherited variables do not redirect git", async () => {
  const [repo, other] = [gitRepo({ "mine.txt": "" }), gitRepo({ "other.txt": "" })];
  vi.stubEnv("GIT_DIR", join(other.root, ".git"));
  vi.stubEnv("GIT_INDEX_FILE", join(other.root, ".git/index"));
  expect((await git(await findRepository(repo.root), ["ls-files"])).stdout).toBe("mine.txt\n");
});

test("no configured filter, monitor, diff driver or hook runs", async () => {
  const repo = gitRepo({ "a.txt": "one\n", ".gitattributes": "*.txt filter=a=b diff=spy\n" });
  const marker = join(tempDir(), "ran");
  const spy = join(tempDir({ spy: `#!/bin/sh\ntouch '${marker}'\n` }), "spy");
  for (const key of ["filter.a=b.clean", "core.fsmonitor", "diff.spy.textconv", "diff.external"]) {
    repo.git("config", key, spy);
  }
  repo.git("config", "filter.a=b.required", "true");
  repo.write({ "a.txt": "two\n", ".git/hooks/reference-transaction": `#!/bin/sh\n${spy}\n` });
  utimesSync(join(repo.root, "a.txt"), 1, 1);
  const repository = await findRepository(repo.root);

  expect((await git(repository, ["status", "--porcelain"])).stdout).toBe(" M a.txt\n");
  expect((await git(repository, ["diff"])).stdout).toContain("+two");
  expect((await git(repository, ["branch", "side"])).ok).toBe(true);
  expect(existsSync(marker)).toBe(false);
  repo.git("status");
  expect(existsSync(marker)).toBe(true);
});

test("a partial clone fetches nothing", async () => {
  const origin = gitRepo({ "a.txt": "one" });
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = join(tempDir(), "clone");
  origin.git("clone", "--filter=blob:none", "--no-checkout", `file://${origin.root}`, clone);
  expect((await git(await findRepository(clone), ["cat-file", "-p", "HEAD:a.txt"])).ok).toBe(false);
  expect(origin.git("-C", clone, "cat-file", "-p", "HEAD:a.txt")).toBe("one");
});
