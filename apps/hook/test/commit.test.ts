import { spawnSync } from "node:child_process";
import { writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { commentMarkOf, ownWords } from "../../../packages/supervisor/src/commit/message.ts";
import { claimsOnly, cx, machine, project, settings, sum } from "./machine.ts";
import { session } from "./session.ts";

const claim = "Rework the sum\n\nAll tests pass.";

function gated(files = project, userSettings = claimsOnly) {
  const user = machine(files, userSettings);
  const script = `#!/bin/sh\nexec "${process.execPath}" "${cx}" hook --commit-msg "$1"\n`;
  writeFiles(user.repo.root, { ".git/hooks/commit-msg": script });
  const commit = (message, flags = ["--all"], env = {}) =>
    spawnSync("git", ["commit", "--quiet", "--message", message, ...flags], {
      cwd: user.repo.root,
      env: { ...user.env, ...env },
      encoding: "utf8",
    });
  return { ...user, commit };
}

test("a refuted message stops `commit --all`, until an override gives a reason", () => {
  const { repo, commit, cases } = gated();
  repo.write({ ...sum("a * b"), ...settings({ mode: "off" }) });
  expect(commit(claim)).toMatchObject({ status: 1, stderr: expect.stringMatching(/failing: adds.*CX_OVERRIDE/s) });
  expect(commit(claim, ["--all"], { CX_OVERRIDE: " " })).toMatchObject({ status: 1 });
  expect(repo.git("rev-list", "--count", "HEAD")).toBe("1");

  expect(commit(claim, ["--all"], { CX_OVERRIDE: "The test is wrong" }).status).toBe(0);
  expect(cases().map(({ override }) => override?.reason)).toEqual([undefined, undefined, "The test is wrong"]);
  expect(cases().at(-1)).toMatchObject({ verdict: "refuted", origin: { via: "commit" } });
});

test("staged changes that break a check stop the commit, unless it is work in progress or a merge", () => {
  const { repo, commit, workOutcomes } = gated(project, { sandbox: "copy" });
  repo.git("switch", "--quiet", "--create", "side");
  repo.write(sum("a * b"));
  expect(commit("Rework the sum")).toMatchObject({ status: 1, stderr: expect.stringMatching(/breaks a check.*adds/s) });
  expect(commit("WIP: the `adds` test fails now").status).toBe(0);
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--no-ff", "--no-commit", "side");
  expect(commit("Merge branch 'side'", []).status).toBe(0);
  expect(workOutcomes()).toEqual(["refuted new_failure", "warning break_excused"]);
});

test("only the staged tree counts", () => {
  const { repo, commit } = gated();
  repo.write(sum("b + a"));
  repo.git("add", "sum.js");
  repo.write({ ...sum("a * b"), "cart.js": "" });
  expect(commit("Created cart.js.", [])).toMatchObject({ status: 1, stderr: expect.stringContaining("cart.js") });
  expect(commit(claim, [])).toMatchObject({
    status: 0,
    stderr: "[crossexamine] Proven: the 1 test in sum.test.js passes.\n",
  });
});

test("an amended message answers for the whole commit", () => {
  const { repo, commit } = gated();
  repo.write(sum("a * b"));
  expect(commit("Rework the sum")).toMatchObject({ status: 0, stderr: "" });
  expect(commit(claim, ["--amend"]).status).toBe(1);
});

test("a merge's message is held against the merged tree", () => {
  const { repo, commit } = gated();
  repo.git("switch", "--quiet", "--create", "side");
  repo.write(sum("a * b"));
  commit("Multiply");
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--no-ff", "--no-commit", "side");
  expect(commit("Merge branch 'side'\n\nAll tests pass.", []).status).toBe(1);
});

test("a first commit has nothing to compare a failure with, and passes", () => {
  const { repo, commit, outcomes } = gated();
  repo.git("update-ref", "-d", "HEAD");
  repo.write({ ...sum("a * b"), "package.json": { scripts: { test: "node --test sum.test.js" } } });
  repo.git("add", "--all");
  expect(commit(claim).status).toBe(0);
  expect(outcomes()).toEqual(["warning no_control"]);
});

test("warn mode, a damaged ledger and words about committing all let the commit through", () => {
  const warned = gated({ ...project, ...settings({ mode: "warn" }) });
  warned.repo.write(sum("a * b"));
  expect(warned.commit("Created cart.js.")).toMatchObject({ status: 0, stderr: expect.stringContaining("Refuted") });

  const { repo, commit, stateDir, errors } = gated();
  writeFiles(stateDir, { "ledger.sqlite": "This is no database, and never was one." });
  repo.write(sum("a * b"));
  expect(commit("Committed and pushed the change.")).toMatchObject({ status: 0, stderr: "" });
  expect(errors()).toEqual([]);
  expect(commit("Created cart.js.", ["--allow-empty"]).status).toBe(0);
  expect(errors()).toMatchObject([{ event: "commit" }]);
});

const scissors = "------------------------ >8 ------------------------";

test.each([
  ["comments", "Tidy\n# All tests pass.\nMore", undefined, "Tidy\n\nMore"],
  ["the diff", `Tidy\n# ${scissors}\n+All tests pass.`, undefined, "Tidy"],
  ["comments with another mark", "#1 Tidy\n; All tests pass.", ";", "#1 Tidy\n"],
  ["comments with a mark that git chose", "Tidy\n#1 stays\n; All tests pass.\n;", "auto", "Tidy\n#1 stays\n\n"],
  ["a reverted subject", 'Revert "All tests pass"\n\nIt broke.', undefined, "\n\nIt broke."],
  ["a fixup's subject", "fixup! All tests pass", undefined, ""],
  ["squashed messages", "Tidy\nSquashed commit of the following:\n    All tests pass.", undefined, "Tidy"],
  ["a merge's log", "Merge branch 'side'\n* side:\n  All tests pass", undefined, ""],
])("the author's own words leave out %s", (_, message, configured, expected) => {
  expect(ownWords(message, commentMarkOf(configured, message))).toBe(expected);
});

test("the user is told once that a hook manager has dropped the gate", async () => {
  const agent = session(machine(project, claimsOnly));
  const { repo, env } = agent;
  expect(spawnSync(process.execPath, [cx, "init", "--git", "--yes"], { cwd: repo.root, env }).status).toBe(0);
  const notice = async () => (await agent.prompt().edit({ "a.js": "" }).stop("Created a.js."))?.systemMessage ?? "";
  expect(await notice()).not.toContain("commit gate");
  repo.git("config", "core.hooksPath", ".husky/_");
  expect(await notice()).toContain("The commit gate no longer runs");
  expect(await notice()).not.toContain("commit gate");
});
