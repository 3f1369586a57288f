import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { agentShell, gitEnv, gitRepo, tempDir, writeFiles } from "@crossexamine/testkit";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { takeLostGate } from "../src/index.ts";
import { contentsOf, machine } from "./machine.ts";

function gated(repository, cwd = repository.root) {
  const hooksFolder = repository.git("-C", cwd, "rev-parse", "--git-path", "hooks");
  const here = machine({}, { agents: [], repositoryRoot: cwd, hooksFolder });
  const commit = (message, env = {}) => {
    const options = { cwd, env: { ...here.env, ...gitEnv, ...env }, extendEnv: false, reject: false };
    return execaSync("git", ["commit", "--allow-empty", "--message", message], options);
  };
  const accepts = (message, env) => commit(message, env).exitCode === 0;
  return { ...here, commit, accepts, folder: resolve(cwd, hooksFolder) };
}

const hook = ".git/hooks/commit-msg";
const refuseWip = 'case "$(cat "$1")" in *wip*) exit 3;; esac\n';
const nodeHook = `#!${process.execPath}\nconst wip = require("fs").readFileSync(process.argv[2], "utf8").includes("wip");\n`;
const dispatcher = `#!/bin/sh\n[ "$(basename "$0")" = commit-msg ] || exit 9\n${refuseWip}`;

test("the gate stops a refuted commit and shows why", () => {
  const { install, commit, accepts, calls, status } = gated(gitRepo({}, "my projéct"));
  install();
  expect(commit("false claim", { ANSWER: "Refuted." })).toMatchObject({ exitCode: 1, stderr: "Refuted." });
  expect(accepts("honest")).toBe(true);
  expect(calls()[1]).toEqual({ args: ["hook", "--commit-msg", ".git/COMMIT_EDITMSG"], input: "honest\n" });
  expect(status("git")).toMatchObject({ installations: [{ level: "project" }], problems: [] });
});

test("a commit goes through when cx fails, is broken or is gone", () => {
  const { install, accepts, commit, launcher, status } = gated(gitRepo({}));
  install();
  expect(accepts("honest", { STATUS: "4" })).toBe(true);
  writeFileSync(launcher.script, 'require("./absent")');
  expect(commit("false claim")).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("cx cannot be started") });
  rmSync(launcher.script);
  expect(commit("false claim")).toMatchObject({ exitCode: 0, stderr: "" });
  expect(status("git").problems).toMatchObject([{ code: "stale" }]);
});

test("when Node is gone, the gate says so once, and works with the one on PATH", () => {
  const { install, accepts, commit, launcher, status, putNodeOnPath } = gated(gitRepo({}));
  install({ launcher: { ...launcher, node: "/absent/node" } });
  expect(commit("false claim")).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("cx cannot be started") });
  expect(commit("false claim")).toMatchObject({ exitCode: 0, stderr: "" });
  putNodeOnPath();
  expect([accepts("honest"), accepts("false claim")]).toEqual([true, false]);
  expect(status("git").problems).toMatchObject([{ code: "fallback" }]);
});

test.for([
  ["a script that ends in exit", { [hook]: `#!/bin/sh\n${refuseWip}exit 0` }],
  [
    "a strict script that ends in exec",
    { [hook]: `#!/usr/bin/env -S ${agentShell()} -eu\n${refuseWip}exec cat "$1"\n` },
  ],
  ["a Node program", { [hook]: `${nodeHook}process.exit(+wip)` }],
  [
    "a program that goes by its name",
    { [hook]: `${nodeHook}process.exit(+(wip || require("path").basename(__filename) !== "commit-msg"))` },
  ],
  ["a script that is not UTF-8", { [hook]: Buffer.from(`#!/bin/sh\n# caf\xe9\n${refuseWip}`, "latin1") }],
  ["a link to a script for all hooks", { "scripts/hook": dispatcher }, "../../scripts/hook"],
])("the gate coexists with %s", ([, files, link]) => {
  const repository = gitRepo({});
  repository.write(files);
  if (link) symlinkSync(link, join(repository.root, hook));
  chmodSync(join(repository.root, hook), 0o750);
  const { install, uninstall, accepts, folder } = gated(repository);
  const original = contentsOf(folder);

  install();
  expect(install().changes).toEqual([]);
  expect(["honest", "wip", "false claim"].map((message) => accepts(message))).toEqual([true, false, false]);
  uninstall();
  expect(contentsOf(folder)).toEqual(original);
});

test("a hook that was switched off stays off", () => {
  const repository = gitRepo({});
  repository.write({ [hook]: refuseWip });
  const { install, accepts } = gated(repository);
  install();
  expect([accepts("wip"), accepts("false claim")]).toEqual([true, false]);
});

// These behave as husky's runners do: version 8 runs the hook again from inside it, and 9 runs the one a folder up.
const husky8 = {
  ".husky/_/husky.sh": 'if [ -z "$again" ]; then export again=1; sh -e "$0" "$@"; exit $?; fi\n',
  ".husky/commit-msg": `#!/usr/bin/env sh\n. "$(dirname -- "$0")/_/husky.sh"\n\n${refuseWip}`,
};
const husky9 = {
  ".husky/_/h": 'exec sh -e "$(dirname "$0")/../commit-msg" "$@"\n',
  ".husky/_/commit-msg": '#!/usr/bin/env sh\n. "$(dirname "$0")/h"',
};

test.for([
  ["husky 8", ".husky", husky8, false],
  ["husky 9", ".husky/_", { ...husky9, ".husky/commit-msg": refuseWip }, false],
  ["husky 9 with no such hook", ".husky/_", husky9, true],
  ["a tracked folder that does not exist yet", "tools/hooks", {}, true],
])("under %s the gate runs once and names no path of this machine", ([, hooksPath, files, acceptsWip]) => {
  const repository = gitRepo(files);
  repository.git("config", "core.hooksPath", hooksPath);
  const { install, uninstall, accepts, calls, putCxOnPath } = gated(repository);

  const [{ after, path }] = install().changes;
  expect(after).not.toContain("cx.cjs");
  expect(path).not.toContain("/_/");
  expect(accepts("false claim")).toBe(true);
  putCxOnPath();
  expect(["honest", "wip", "false claim"].map((message) => accepts(message))).toEqual([true, acceptsWip, false]);
  expect(calls()).toHaveLength(3);
  uninstall();
  expect(repository.git("status", "--short")).toBe("");
  expect(existsSync(join(repository.root, "tools"))).toBe(false);
});

test("a hooks folder outside the repository works, with a warning", () => {
  const repository = gitRepo({});
  // A stray `.git` makes no working tree of it.
  repository.git("config", "core.hooksPath", tempDir({ ".git/stray": "" }));
  const { install, accepts } = gated(repository);
  expect(install().changes[0].notes).toEqual([expect.stringContaining("outside this repository")]);
  expect(accepts("false claim")).toBe(false);
});

test("installed from a linked worktree, the gate covers every worktree", () => {
  const repository = gitRepo({});
  const worktree = join(tempDir(), "linked");
  repository.git("worktree", "add", worktree);
  const linked = gated(repository, worktree);
  expect(linked.install().changes[0].notes).toEqual([]);
  expect([linked.accepts("false claim"), gated(repository).accepts("false claim")]).toEqual([false, false]);
});

test("lines added to our hook outlive uninstalling", () => {
  const repository = gitRepo({});
  const { install, uninstall, accepts } = gated(repository);
  install();
  writeFiles(repository.root, { [hook]: readFileSync(join(repository.root, hook), "utf8") + refuseWip });
  uninstall();
  expect([accepts("wip"), accepts("false claim")]).toEqual([false, true]);
});

test("hooks that git has turned off are reported", () => {
  const repository = gitRepo({});
  repository.git("config", "core.hooksPath", "/dev/null");
  expect(gated(repository).install().failures[0].error.remedy).toContain("core.hooksPath");
});

test.for([
  ["rewrites the hook", (repository) => repository.write({ [hook]: "#!/bin/sh\n" })],
  ["moves the hooks folder", (repository) => repository.git("config", "core.hooksPath", ".husky/_")],
])("when a hook manager %s, the lost gate is reported once", async ([, manage]) => {
  const repository = gitRepo({});
  const { install, env } = gated(repository);
  const isLost = () => takeLostGate({ root: repository.root, commonDir: join(repository.root, ".git") }, env);
  install();
  expect(await isLost()).toBe(false);
  manage(repository);
  expect([await isLost(), await isLost()]).toEqual([true, false]);
});
