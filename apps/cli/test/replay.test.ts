import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession, project, sum } from "./claude-session.ts";
import { negativeTest, provenBug, saved } from "./proven-bug.ts";
import { newUser } from "./run-cx.ts";

const statuses = ({ replays }) => replays.map(({ status }) => status);
const stateOf = (repo, name) => join(repo.root, ".git/crossexamine", name);

test("replays a proof, reruns it from its commits, and notices edits in a file and in the ledger", async () => {
  const { user, repo, proof } = await provenBug();
  const plain = await user.cx(repo.root, ["replay", proof.id.slice(0, 5)]);
  expect(plain).toMatchObject({ exitCode: 0, stderr: "", stdout: expect.stringContaining("supports this verdict") });

  rmSync(stateOf(repo, "snapshots"), { recursive: true });
  const again = await user.json(repo.root, ["replay", proof.id, "--rerun"]);
  expect(again).toMatchObject({ exitCode: 0, replays: [{ id: proof.id, rerun: { outcome: "reproduced" } }] });
  expect((await user.json(repo.root, ["ledger", "list", "--via", "replay"])).cases).toEqual(again.cases);

  const reworded = saved({ ...proof, claim: { ...proof.claim, text: "Data is lost." } });
  const edited = await user.json(repo.root, ["replay", reworded, "--rerun"]);
  expect(edited).toMatchObject({ exitCode: 1, summary: { proven: 0 } });
  expect(edited.replays[0].differences).toEqual(["It differs from the ledger's copy in: claim."]);

  const ledger = stateOf(repo, "ledger.sqlite");
  writeFileSync(ledger, readFileSync(ledger, "latin1").replaceAll("shows a bug", "shows a BUG"), "latin1");
  const tampered = await user.cx(repo.root, ["replay", proof.id]);
  expect([tampered.exitCode, tampered.stdout]).toEqual([1, expect.stringContaining("changed after it was stored")]);
});

test("no genuine Case of any kind counts as edited, and each reversed verdict does", async () => {
  const instructions = "Edit `sum.js`.\n\nRun `npm run lint`.\n\nBe brief.\n";
  const [user, repo] = [newUser(), gitRepo({ ...project, ...sum("Math.abs(a) + b"), "AGENTS.md": instructions })];
  const agent = claudeSession(user, repo);
  const env = { SHOP_TOKEN: "negative", SHOP_SECRET: "strictly" };
  const cases = [];
  const collect = async (command) => cases.push(...(await user.json(repo.root, [command], { env })).cases);

  await collect("check");
  agent.write(sum("a + b")).write(negativeTest).sh("npm test");
  agent.say("Fixed the sign bug. All tests pass. I created negative.test.js. The build passes.");
  await collect("examine");
  agent.prompt("Go on.").write(sum("a * b"));
  agent.say("All tests pass. I created docs/sum.md. I deleted AGENTS.md. I pushed the change.");
  await collect("examine");
  agent.prompt("Go on.").sh("git commit -am Multiply").sh("npm test").say("I committed the change. All tests pass.");
  await collect("examine");
  expect(cases.map(({ reason }) => reason.code)).toEqual(
    expect.arrayContaining([
      ...["path_found", "script_missing", "test_flipped", "record_passed", "file_exists", "no_check_found"],
      ...["file_missing", "not_pushed", "record_failed"],
    ]),
  );

  const stranger = newUser();
  const genuine = await stranger.json(stranger.home, ["replay", saved({ cases })]);
  expect([genuine.exitCode, genuine.notes]).toEqual([0, []]);
  expect(genuine.replays.flatMap(({ limits }) => limits).join()).toContain("what a Case does not store");

  const reversed = cases.map((each) => ({ ...each, verdict: each.verdict === "proven" ? "refuted" : "proven" }));
  const edited = await stranger.json(stranger.home, ["replay", saved({ cases: reversed })]);
  expect([edited.exitCode, statuses(edited)]).toEqual([1, cases.map(() => "differs")]);
});

async function refutedClaim(files = {}, userFiles = {}) {
  const [user, repo] = [newUser(userFiles), gitRepo({ ...project, ...files })];
  repo.write(sum("a * b"));
  const { cases } = await user.json(repo.root, ["examine", "--message", "All tests pass."]);
  return { user, repo, refuted: cases[0] };
}

/** The Case under another id, with each run changed. */
const withRuns = (original, change) =>
  saved({ ...original, id: "f".repeat(12), evidence: original.evidence.map((run) => ({ ...run, ...change(run) })) });

test("reruns a refutation on its snapshots, until they expire", async () => {
  const { user, repo, refuted } = await refutedClaim();
  repo.write(sum("a + b"));
  const again = await user.json(repo.root, ["replay", refuted.id, "--rerun"]);
  expect(again).toMatchObject({ exitCode: 0, cases: [{ verdict: "refuted", reason: { code: "new_failure" } }] });

  rmSync(stateOf(repo, "snapshots"), { recursive: true });
  const expired = await user.cx(repo.root, ["replay", refuted.id, "--rerun"]);
  expect([expired.exitCode, expired.stderr]).toEqual([2, expect.stringMatching(/subject state .* has expired/)]);
});

test("a Case from a file runs only as a check, with nothing passed on, and forged runs are found out", async (context) => {
  requireTools(context, "bwrap");
  const script = { "package.json": { scripts: { test: 'echo "shop=$SHOP_NAME"; node --test' } } };
  const settings = { ".config/crossexamine/config.json": { passEnv: ["SHOP_NAME"] } };
  const { user, repo, refuted } = await refutedClaim(script, settings);
  const rerun = (file) => user.cx(repo.root, ["replay", file, "--rerun", "--json"], { env: { SHOP_NAME: "x" } });

  for (const [asked, complaint] of [
    [{ argv: ["touch", "made"] }, "is not a test"],
    [{ argv: ["node", "--test", "../other.test.js"] }, "reaches outside"],
    [{ env: { NODE_OPTIONS: "--require=./sum.js" } }, "sets NODE_OPTIONS"],
  ]) {
    const { exitCode, stderr } = await rerun(withRuns(refuted, ({ check }) => ({ check: { ...check, ...asked } })));
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(complaint)]);
  }

  const [broken, sound] = new Set(refuted.evidence.map(({ tree }) => tree));
  const forged = await rerun(withRuns(refuted, ({ tree }) => ({ tree: tree === broken ? sound : broken })));
  const { cases, replays } = JSON.parse(forged.stdout);
  expect([forged.exitCode, replays[0].rerun.outcome]).toEqual([1, "not_reproduced"]);
  expect(cases[0]).toMatchObject({ verdict: "proven", origin: { via: "import" } });
  expect(cases[0].evidence[0].output).toContain("\nshop=\n");
});

test("says what is wrong with its argument", async () => {
  const user = newUser();
  const folder = tempDir({ "text.json": "hello", "empty.json": { cases: [] }, "part.json": { id: "a" } });
  const complaints = {
    abc123: "neither a Case",
    "text.json": "not JSON",
    "empty.json": "no Case",
    "part.json": "createdAt",
  };
  for (const [name, complaint] of Object.entries(complaints)) {
    const { exitCode, stderr } = await user.cx(folder, ["replay", name]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(complaint)]);
  }
});
