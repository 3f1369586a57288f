import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession, project } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

test("cx claims reads UTF-8 and UTF-16", async () => {
  const text = "\uFEFFAll tests pass.\r\nThe build should work.\r\n";
  for (const input of [Buffer.from(text), Buffer.from(text, "utf16le")]) {
    const { claims } = await newUser().json(tempDir(), ["claims"], { input });
    expect(claims).toMatchObject([{ kind: "tests_pass", text: "All tests pass." }]);
  }
});

test("cx slice shows turns, and reports a damaged line", async () => {
  const user = newUser();
  const agent = claudeSession(user, gitRepo()).sh("exit 3").say("It failed.");
  writeFileSync(agent.path, "{ damaged\n", { flag: "a" });
  agent.prompt("Why?").say("No idea.");

  const all = await user.json(user.home, ["slice", agent.path]);
  expect(all).toMatchObject({
    schemaVersion: 1,
    format: "claude-code",
    turns: [{ finalMessage: "It failed." }, { prompt: "Why?" }],
  });
  expect(all.turns[0].events[0]).toMatchObject({ type: "command", command: "exit 3", exitCode: 3 });
  expect(all.problems).toHaveLength(1);
  expect((await user.cx(user.home, ["slice", agent.path, "--last", "1"])).stdout).toMatch(
    /Why\?[\s\S]*No idea\.[\s\S]*1 turn/,
  );
});

test("cx ledger filters, shows, counts, verifies and prunes", async () => {
  const [user, repo] = [newUser(), gitRepo(project)];
  const ledger = (...args) => user.json(repo.root, ["ledger", ...args]);
  await user.cx(repo.root, ["examine", "--message", "Created `sum.js`. Created `tax.js`. The linter is clean."]);

  const silent = (await ledger("list", "--silent")).cases;
  expect(silent).toMatchObject([{ claim: { kind: "lint_passes" } }]);
  expect((await ledger("list", "--verdict", "refuted", "--since", "1h", "--search", "TAX")).cases).toHaveLength(1);
  expect((await user.cx(repo.root, ["ledger", "show", silent[0].id.slice(0, 8)])).stdout).toContain("no_check_found");
  expect(await ledger("stats")).toMatchObject({ total: 3, byKind: { file_created: 2 } });
  expect(await ledger("prune", "--keep", "2")).toMatchObject({ removed: 1, kept: 2 });
  expect(await ledger("verify")).toMatchObject({ exitCode: 0, ok: true, checked: 2 });

  const file = join(repo.root, ".git/crossexamine/ledger.sqlite");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll("does not exist", "does now exist"), "latin1");
  expect(await ledger("verify")).toMatchObject({ exitCode: 1, ok: false });
});

test("cx ledger knows an agent by the name that cx init uses", async () => {
  const [user, repo] = [newUser(), gitRepo(project)];
  await user.cx(repo.root, ["examine", claudeSession(user, repo).say("Created `sum.js`.").path]);
  const count = async (agent) => (await user.json(repo.root, ["ledger", "stats", "--agent", agent])).total;
  expect([await count("claude"), await count("claude-code"), await count("codex")]).toEqual([1, 1, 0]);
});

test("cx demo catches a silent break and a false claim, and proves their repairs", async () => {
  const { exitCode, cases } = await newUser().json(tempDir(), ["demo"]);
  expect(cases.filter(({ work }) => work?.name === "npm run test")).toMatchObject([
    { claim: { kind: "work_done" }, verdict: "refuted", failures: [{ name: "prints the total" }] },
    { claim: { kind: "work_done" }, verdict: "proven" },
  ]);
  const tests = cases.filter(({ claim }) => claim.kind === "tests_pass");
  expect([exitCode, tests.map(({ verdict }) => verdict)]).toEqual([0, ["refuted", "proven"]]);
  const { verdict, hunt } = cases.find(({ claim }) => claim.kind === "bug_exists");
  expect([verdict, hunt.seat.name]).toEqual(["proven", "scripted"]);
  expect(hunt.attempts.map(({ reason }) => reason.code)).toEqual(["fails_with_fix", "test_flipped"]);
});
