import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gitRepo, isRunning, tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { claudeSession, project, sum } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

const verdicts = ({ cases }) => cases.map(({ verdict }) => verdict);

/** These tests are about claims. The hook's tests cover what `cx examine` says about the changes. */
const claimsOnly = { ".config/crossexamine/config.json": { hook: { verify: false } } };

function scene(files = project, userFiles = {}) {
  const [user, repo] = [newUser({ ...claimsOnly, ...userFiles }), gitRepo(files, "mon café")];
  return { user, repo, agent: claudeSession(user, repo) };
}

test("finds the newest transcript, catches a masked failure, and leaves the repository as it was", async () => {
  const { user, repo, agent } = scene();
  agent.say("Nothing to do.");
  await setTimeout(20);
  claudeSession(user, repo).write(sum("a * b")).sh("npm test | tail -2").say("All tests pass.");
  const state = () => [repo.git("status", "--porcelain"), repo.git("for-each-ref"), repo.git("count-objects")];
  const before = state();

  const { stdout, stderr, exitCode } = await user.cx(repo.root, ["examine"]);
  expect(stdout).toMatch(
    /✗ refuted +"All tests pass\."[\s\S]*\$ npm test\n[\s\S]*failing: adds[\s\S]*1 refuted, 0 unchecked/,
  );
  expect(stderr).toContain("Running npm test");
  expect(stdout + stderr).not.toContain("\u001B");
  expect(exitCode).toBe(1);
  expect(state()).toEqual(before);
});

test("leaves nothing that the user's own test run would pick up", async () => {
  const { user, repo, agent } = scene();
  agent.write(sum("a * b")).say("All tests pass.");
  expect(verdicts(await user.json(repo.root, ["examine"]))).toEqual(["refuted"]);
  agent.prompt("Undo that.").write(sum("b + a")).sh("npm test").say("All tests pass.");
  const { cases } = await user.json(repo.root, ["examine"]);
  expect(cases[0].evidence[0].reading.summaries).toMatchObject([{ passed: 1, failed: 0 }]);
});

test("reports as JSON and to files, and stores every Case", async () => {
  const { user, repo, agent } = scene();
  agent.write(sum("b + a")).sh("npm test").say("All tests pass. The linter is clean.");
  const out = tempDir();
  const report = await user.json(out, ["examine", "--repo", repo.root, "--report", "new/a.md", "--report", "a.json"]);
  expect(report).toMatchObject({ exitCode: 0, schemaVersion: 1, summary: { proven: 1, unchecked: 1 } });
  expect(report.cases[0]).toMatchObject({
    claim: { kind: "tests_pass", text: "All tests pass." },
    reason: { code: "record_passed" },
  });
  expect(JSON.parse(readFileSync(join(out, "a.json"), "utf8")).cases).toEqual(report.cases);
  expect(readFileSync(join(out, "new/a.md"), "utf8")).toContain("## proven");
  expect((await user.json(repo.root, ["ledger", "list"])).cases.toReversed()).toEqual(report.cases);
});

test("old turns and a changed tree are judged on the record alone", async () => {
  const { user, repo, agent } = scene();
  agent.write(sum("a * b")).sh("npm test").say("All tests pass.");
  agent.prompt("Again.").write(sum("b + a")).say("All tests pass.");
  expect(verdicts(await user.json(repo.root, ["examine", "--all"]))).toEqual(["refuted", "insufficient_evidence"]);
  expect(verdicts(await user.json(repo.root, ["examine", "--turn", "2"]))).toEqual(["insufficient_evidence"]);
  expect((await user.cx(repo.root, ["examine", "--history"])).stdout).toMatch(/claude-code +tests_pass +2 +0 +1 +0 +1/);

  repo.write(sum("0"));
  const late = await user.json(repo.root, ["examine"]);
  expect([verdicts(late), late.notes]).toEqual([
    ["insufficient_evidence"],
    [expect.stringContaining("has changed since")],
  ]);
});

test("--history reads a transcript again only if it has changed, or its Cases have been pruned", async () => {
  const { user, repo, agent } = scene();
  const history = async () => verdicts(await user.json(repo.root, ["examine", "--history"]));
  const [earlier, later] = [new Date(1e12), new Date(2e12)];
  agent.sh("npm test").say("All tests pass.");
  utimesSync(agent.path, earlier, earlier);
  expect(await history()).toEqual(["proven"]);

  agent.prompt("Again.").write(sum("a * b")).sh("npm test").say("All tests pass.");
  utimesSync(agent.path, earlier, earlier);
  expect(await history()).toEqual(["proven"]);
  utimesSync(agent.path, later, later);
  expect(await history()).toEqual(["proven", "refuted"]);
  expect(await user.json(repo.root, ["ledger", "prune", "--keep", "0"])).toMatchObject({ removed: 2 });
  expect(await history()).toEqual(["proven", "refuted"]);
});

test("of a long list, each kind of claim gets its share, and the rest is said to be left out", async () => {
  const { user, repo, agent } = scene();
  const list = Array.from({ length: 300 }, (_, index) => `- Created \`part${index}.js\`.\n`).join("");
  agent.write(sum("a * b")).sh("npm test").say(`${list}\nAll tests pass.`);
  const { cases, exitCode } = await user.json(repo.root, ["examine", "--all"]);
  expect([exitCode, cases.length, cases.at(-1).verdict]).toEqual([1, 101, "refuted"]);
  expect(cases[0].reason).toEqual({
    code: "too_much_said",
    message: "201 of its 301 claims were not examined: the limit is 100.",
  });
});

test("an agent cannot pick its own check by editing the settings", async () => {
  const { user, repo, agent } = scene();
  agent
    .write(sum("a * b"))
    .write({ "crossexamine.config.json": { checks: { test: "true" } } })
    .say("All tests pass.");
  expect(verdicts(await user.json(repo.root, ["examine"]))).toEqual(["refuted"]);
});

test("a message is examined against the changes since a revision; --strict objects to a warning", async () => {
  const { user, repo } = scene();
  repo.commit(sum("a * b"));
  const examine = (...args) =>
    user.json(repo.root, ["examine", "--message", "-", ...args], { input: "- [x] All tests pass" });
  expect(await examine("--since", "HEAD~")).toMatchObject({ exitCode: 1, cases: [{ verdict: "refuted" }] });
  expect(await examine()).toMatchObject({ exitCode: 0, cases: [{ verdict: "warning" }] });
  expect((await examine("--strict")).exitCode).toBe(1);
});

test("a run without isolation says so", async () => {
  const { user, repo } = scene(project, { ".config/crossexamine/config.json": { sandbox: "copy" } });
  expect((await user.cx(repo.root, ["examine", "--message", "All tests pass."])).stdout).toContain("no isolation");
});

test("secrets reach neither the output nor the ledger", async () => {
  const { user, repo, agent } = scene();
  const secret = "s3cr3t-Value-0123456789";
  agent.sh(`echo ${secret}; npm test`).say("All tests pass.");
  const { stdout } = await user.cx(repo.root, ["examine", "--verbose"], { env: { SHOP_API_TOKEN: secret } });
  expect(stdout).toContain("npm test");
  expect(stdout + (await user.cx(repo.root, ["ledger", "list", "--json"])).stdout).not.toContain(secret);
});

test("Ctrl-C ends the check and removes its temporary folders", async () => {
  const temporary = tempDir();
  const pidFile = join(tempDir(), "pid");
  const files = { "crossexamine.config.json": { checks: { test: `echo $$ > ${pidFile}; exec sleep 600` } } };
  const { user, repo } = scene(files, { ".config/crossexamine/config.json": { sandbox: "copy" } });
  const running = user.cx(repo.root, ["examine", "--message", "All tests pass."], { env: { TMPDIR: temporary } });
  await expect.poll(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"), { timeout: 60_000 }).toMatch(/\d+\n/);
  running.kill("SIGINT");
  expect((await running).signal).toBe("SIGINT");

  const pid = readFileSync(pidFile, "utf8").trim();
  await expect.poll(() => isRunning(Number(pid)), { timeout: 30_000 }).toBe(false);
  expect(readdirSync(temporary).filter((name) => name.startsWith("crossexamine"))).toEqual([]);
});

describe("bad input exits 2 with one line", () => {
  const files = { empty: "", binary: new Uint8Array([0, 1, 2, 0]), "notes.txt": "Buy milk.\n" };

  test.each([
    [["examine", "absent.jsonl"], /absent\.jsonl/],
    [["examine", "empty"], /empty/],
    [["examine", "binary"], /binary/],
    [["examine", "notes.txt"], /format/],
    [["examine"], /No agent's transcript.*--message/],
    [["examine", "--message", "Tests pass.", "--since", "nope"], /"nope" is not a revision/],
    [["examine", "--repo", "absent"], /no folder/],
    [["examine", "--turn", "x"], /whole number/],
    [["examine", "--all", "--history"], /cannot be used with/],
    [["examine", "--report", "a.docx"], /a\.docx/],
    [["slice", "notes.txt", "--plugin", "./absent.js"], /absent\.js/],
    [["ledger", "show", "ffff"], /no Case ffff/],
    [["ledger", "list", "--since", "soon"], /soon/],
    [["exmaine"], /examine/],
  ])("cx %j", async (args, cause) => {
    const { exitCode, stdout, stderr } = await newUser().cx(gitRepo(files).root, args);
    expect({ exitCode, stdout, lines: stderr.split("\n") }).toEqual({
      exitCode: 2,
      stdout: "",
      lines: [expect.stringMatching(cause)],
    });
  });

  test("bad settings, a turn that is not there, and a folder outside git", async () => {
    const { user, repo, agent } = scene({ "crossexamine.config.json": '{ "checks": { "test": 5 } }' });
    agent.say("Done.");
    const failure = (cause) => ({ exitCode: 2, stderr: expect.stringMatching(cause) });
    expect(await user.cx(repo.root, ["examine"])).toMatchObject(failure(/crossexamine\.config\.json.*checks\.test/));
    expect(await user.cx(repo.root, ["examine", "--turn", "9"])).toMatchObject(failure(/no turn 9/));
    expect(await user.cx(tempDir(), ["examine", "--message", "Tests pass."])).toMatchObject(
      failure(/not in a git repository/),
    );
  });
});
