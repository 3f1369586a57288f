import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, isThorough } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { checkout, manifestOf, newcomer } from "./newcomer.ts";
import { useCx } from "./use-cx.ts";

/** A repository of the checkout's files as they are now, committed or not. */
function gitUrl() {
  const repo = gitRepo();
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", list, { cwd: checkout, encoding: "utf8" }).split("\0")) {
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), join(repo.root, file));
  }
  repo.commit();
  return `git+file://${repo.root}`;
}

test("the root, which npm installs from git, depends on what the CLI does", () => {
  expect(manifestOf(checkout).dependencies).toEqual(manifestOf(join(checkout, "apps/cli")).dependencies);
});

test.runIf(isThorough)("cx installs from a git URL", async () => {
  const [user, url] = [newcomer(), gitUrl()];
  await user.fetching(["npm", "install", "--global", "--install-links", url]);
  expect(existsSync(join(user.home, ".local/share/pnpm/store"))).toBe(false);
  await useCx(user, "cx");
  await user.run(["cx", "uninstall"]);
  await user.fetching(["npm", "uninstall", "--global", "crossexamine"]);
  expect(existsSync(join(user.prefix, "bin/cx"))).toBe(false);
});

test.runIf(isThorough)("without --install-links, the install fails and names that flag", async () => {
  await expect(newcomer().fetching(["npm", "install", "--global", gitUrl()])).rejects.toThrow("with --install-links");
});

test.runIf(isThorough)("cx runs from a git URL through npx", async () => {
  const [user, url] = [newcomer(), gitUrl()];
  const { stdout } = await user.fetching(["npx", "--yes", url, "--version"]);
  expect(stdout).toBe(manifestOf(join(checkout, "apps/cli")).version);
  const cache = join(user.home, ".npm/_npx");
  const cached = readdirSync(cache).map((name) => join(cache, name, "node_modules/.bin/cx"));
  const { warnings } = await useCx(user, cached.find(existsSync));
  expect(warnings).toContainEqual(expect.objectContaining({ message: expect.stringContaining("runner's cache") }));
});
