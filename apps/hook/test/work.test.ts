import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cx, machine, project, settings, sum, testCommand } from "./machine.ts";
import { session } from "./session.ts";

const typed = ({ repo, env }, ...args) =>
  spawnSync(process.execPath, [cx, ...args], { cwd: repo.root, env, encoding: "utf8" });
const breaksOf = (agent) => JSON.parse(typed(agent, "ledger", "stats", "--json").stdout).breaks;

test("a silent break bounces until it is repaired, and the ledger counts it once", async () => {
  const agent = await session().start();
  const { reason } = await agent.edit(sum("a * b")).stop("Done.");
  expect(reason).toMatch(new RegExp(`^\\[crossexamine\\] Your changes broke.*\\$ .*${testCommand}.*> .*adds`, "s"));
  expect((await agent.edit(sum("a - b")).stop("Done now.")).decision).toBe("block");
  expect(breaksOf(agent)).toEqual({ caught: 1, repaired: 0 });

  const answer = await agent.edit(sum("b + a")).stop("Mended.");
  expect(answer).toEqual({ systemMessage: expect.stringMatching(/^\[crossexamine\] Passed: [^\n]*test[^\n]*$/) });
  expect(typed(agent, "ledger", "stats").stdout).toContain("caught 1 broken check, and the agent then repaired 1.");
  expect(typed(agent, "ledger", "verify").status).toBe(0);
  for (const { id } of agent.workCases()) expect(typed(agent, "replay", id).status).toBe(0);
});

test("undoing the change repairs the break too", async () => {
  const agent = await session().start();
  await agent.edit(sum("a * b")).stop("Done.");
  expect(await agent.sh("git checkout sum.js").stop("I took it back.")).toBeUndefined();
  expect(agent.workOutcomes()).toEqual(["refuted new_failure", "proven change_undone"]);
  expect(breaksOf(agent)).toEqual({ caught: 1, repaired: 1 });
});

test("a turn that only reads leaves no trace", async () => {
  const agent = session().prompt().sh("cat sum.js | wc -l");
  expect(await agent.stop("It has one line.")).toBeUndefined();
  expect(existsSync(agent.stateDir)).toBe(false);
});

test("the settings at the turn's start switch it off, and the agent's edit of them does not", async () => {
  const off = await session(machine({ ...project, ...settings({ verify: false }) })).start();
  expect(await off.edit(sum("a * b")).stop("Done.")).toBeUndefined();
  const agent = await session().start();
  agent.edit({ ...sum("a * b"), ...settings({ verify: false }) });
  expect((await agent.stop("Done.")).decision).toBe("block");
});

test("without the turn's start, the user is told and the agent is not blamed", async () => {
  const agent = session().prompt().edit(sum("a * b"));
  expect(await agent.stop("Done.")).toEqual({ systemMessage: expect.stringContaining("start was not seen") });
});

test("a break in a worktree that the turn made bounces, even once committed", async () => {
  const agent = (await session().start()).sh("git worktree add --quiet ../linked");
  agent.cwd = join(agent.repo.root, "../linked");
  expect((await agent.edit(sum("a * b")).sh("git commit -qam Sum").stop("Done.")).decision).toBe("block");
});

test("without a sandbox nothing runs, and the user hears of it once", async () => {
  const agent = await session(machine(project, { sandbox: "container" })).start();
  expect(await agent.edit(sum("a * b")).stop("Done.")).toEqual({ systemMessage: expect.stringContaining("not run") });
  expect(await (await agent.start()).edit(sum("a - b")).stop("Done.")).toBeUndefined();
});

test("cx examine includes the changes for the last turn, and for past turns only what the ledger has", async () => {
  const agent = (await session().start()).edit(sum("a * b")).say("Done.");
  const kindsOf = (...flags) =>
    JSON.parse(typed(agent, "examine", agent.transcript, "--json", ...flags).stdout).cases.map(({ claim, verdict }) => [
      claim.kind,
      verdict,
    ]);
  expect(kindsOf("--all")).toEqual([]);
  expect(kindsOf()).toEqual([["work_done", "refuted"]]);
  expect(kindsOf("--all")).toEqual([["work_done", "refuted"]]);
});

test("cx verify exits 1 for a break since a revision, and its Case can be run again and bundled", () => {
  const user = machine();
  expect(typed(user, "verify")).toMatchObject({ status: 0, stdout: expect.stringContaining("no check was run") });
  user.repo.commit({ ...sum("a * b"), "crossexamine.config.json": { checks: { test: false } } });
  const [sarif, bundle] = ["verify.sarif", "case.zip"].map((name) => join(user.home, name));

  const { status, stdout, stderr } = typed(user, "verify", "--since", "HEAD~1", "--json", "--report", sarif);
  const { schemaVersion, cases } = JSON.parse(stdout);
  expect([status, schemaVersion, existsSync(sarif)]).toEqual([1, 1, true]);
  expect(stderr).toContain("Running");
  expect(cases).toMatchObject([
    { claim: { kind: "work_done" }, failures: [{ name: "adds" }], origin: { via: "verify" } },
  ]);
  expect(typed(user, "replay", cases[0].id, "--rerun")).toMatchObject({ status: 0 });
  expect(typed(user, "bundle", "create", cases[0].id, "--out", bundle)).toMatchObject({ status: 0 });
  expect(
    typed(user, "bundle", "verify", bundle, "--key", join(user.home, ".config/crossexamine/signing-key.pub.pem")),
  ).toMatchObject({ status: 0 });
});

test("cx verify names the cause of bad input", () => {
  const user = machine();
  const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });
  expect(typed(user, "verify", "--since", "nowhere")).toMatchObject(refusal('"nowhere" is not a revision'));
  expect(typed(user, "verify", "--repo", user.home)).toMatchObject(refusal("not in a git repository"));
  user.repo.git("update-ref", "-d", "HEAD");
  expect(typed(user, "verify")).toMatchObject(refusal("has no commit"));
});
