import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, readSnapshotFile, snapshotOfRevision } from "@crossexamine/verifier";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { onConfirmedChanges } from "../src/confirmed-changes.ts";
import { actionsOf } from "../src/record/actions.ts";
import { agentChanges } from "../src/workspace/agent-changes.ts";
import { changedAfter } from "../src/workspace/changed-after.ts";
import { openLiveTree } from "../src/workspace/live-tree.ts";
import { outcome, project, session, sum, workspaceOf } from "./session.ts";

const source = "exports.tax = 1;\n\nconst unit = 'cent';\n\nexports.fee = 2;\n";
const check = 'const { tax, fee } = require("./rates.js"); process.exit(tax > 0 && fee > 0 ? 0 : 1);\n';

function replace(repo, removed, added) {
  repo.write({ "rates.js": readFileSync(join(repo.root, "rates.js"), "utf8").replace(removed, added) });
}

function edit(agent, removed, added) {
  const files = [{ path: join(agent.repo.root, "rates.js"), change: "update", text: { added, removed } }];
  agent.record({ type: "edit", status: "applied", files });
  replace(agent.repo, removed, added);
}

const begin = () =>
  session({ ...project, "rates.js": source, "rates.test.js": check })
    .withoutNpm()
    .takeBaseline();
const verdictOf = async (agent) => (await agent.work()).at(-1).verdict;

test("in a file that both edited, the agent answers for its own hunks only", async () => {
  const agent = await begin();
  replace(agent.repo, "exports.fee = 2;", "exports.fee = -2;\nexports.tip = 3;");
  edit(agent, "tax = 1", "tax = 7");
  expect(await verdictOf(agent)).toBe("insufficient_evidence");
});

test("and for those even after a formatter has laid them out anew", async () => {
  const agent = await begin();
  edit(agent, "exports.fee = 2;", "exports.fee = Math.min(-1, 2);");
  replace(agent.repo, "Math.min(-1, 2)", "Math.min(\n  -1,\n  2,\n)");
  replace(agent.repo, "exports.tax = 1;\n", "// Rates.\n// In cents.\nexports.tax = 1;\n");
  expect(await verdictOf(agent)).toBe("refuted");
});

test.for([
  ["npm install left-pad", ["package.json"]],
  ["npx prettier --write .", []],
  ["node generate.js", ["package.json", "sum.js"]],
])("of the files that change during `%s`, the agent's are %j", async ([command, own]) => {
  const agent = session();
  const at = new Date().toISOString();
  agent.repo.write({ ...sum("a * b"), "package.json": { name: "other" } });
  agent.record({ type: "command", command, output: "", exitCode: 0, at, endedAt: new Date().toISOString() });
  const tree = openLiveTree(await workspaceOf(agent.repo), agent.turn());
  const changes = await agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  expect(changes.own.map(({ path }) => path)).toEqual(own);
});

test("a file that the agent's program made is still its own after a formatter has rewritten it", async () => {
  const agent = session({ ...project, "make.js": 'require("fs").writeFileSync("made.js", "1");' }).sh("node make.js");
  await sleep(5);
  const at = new Date().toISOString();
  agent.repo.write({ "made.js": "1;\n" });
  agent.record({ type: "command", command: "npx prettier --write .", output: "", exitCode: 0, at });
  const tree = openLiveTree(await workspaceOf(agent.repo), agent.turn());
  const changes = await agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  expect(changes.own.map(({ path }) => path)).toEqual(["made.js"]);
});

describe("where only a file's time speaks, the agent's program is run again", () => {
  const scripts = {
    "report.js": 'console.log("Took", Date.now());',
    "mod.js": `require("fs").writeFileSync("sum.js", ${JSON.stringify(sum("a * b")["sum.js"])});`,
  };

  async function start(context) {
    requireTools(context, "sandbox");
    return session({ ...project, ...scripts, "rates.js": source })
      .withoutNpm()
      .takeBaseline();
  }

  /** Records a command, during which `meanwhile` happens. */
  async function run(agent, command, meanwhile) {
    await sleep(30);
    const at = new Date().toISOString();
    meanwhile();
    agent.record({ type: "command", command, output: "Took 1\n", exitCode: 0, at, endedAt: new Date().toISOString() });
  }

  async function changesOf(agent, workspace) {
    const baseline = await snapshotOfRevision(await findRepository(agent.repo.root), "HEAD");
    const tree = openLiveTree({ ...(await workspaceOf(agent.repo)), baseline, ...workspace }, agent.turn());
    return agentChanges(tree, actionsOf(agent.turn()), agent.turn());
  }

  test("so what the user saved meanwhile is not the agent's", async (context) => {
    const agent = await start(context);
    await run(agent, "node report.js", () => agent.repo.write(sum("a * b")));
    expect((await agent.work()).map(outcome)).toEqual(["insufficient_evidence check_left_out"]);
  });

  test("not even in a file that the agent had edited", async (context) => {
    const agent = await start(context);
    edit(agent, "tax = 1", "tax = 7");
    agent.turn().events.at(-1).endedAt = new Date().toISOString();
    await run(agent, "node report.js", () => replace(agent.repo, "exports.fee = 2;", "exports.tip = 3;"));
    const { control } = await (await changesOf(agent)).confirm();
    expect(await readSnapshotFile(control, "rates.js")).toMatch(/tax = 1.*tip = 3/s);
  });

  test.for([
    ["writes the file", "node mod.js"],
    ["writes it before it goes otherwise in the sandbox", "git ls-files | grep ^mod | xargs node; exit 3"],
  ])("but the file stays the agent's if the program %s", async ([, command], context) => {
    const agent = await start(context);
    await run(agent, command, () => agent.repo.write(sum("a * b")));
    expect(await (await changesOf(agent)).confirm()).toBe("same");
  });

  const rewrite =
    'const fs = require("fs"); fs.writeFileSync("sum.js", fs.readFileSync("sum.js", "utf8").replace("+", "*"));';

  test.for([
    ["its editing tool", rewrite, "refuted new_failure"],
    ["the shell", rewrite, "refuted new_failure"],
    ["the shell", 'console.log(require(process.cwd() + "/sum.js")(1, 2));', "insufficient_evidence check_left_out"],
  ])("a script that the agent put outside the project with %s is read: %s", async ([tool, text, expected], context) => {
    const agent = await start(context);
    const path = join(tempDir({ "once.js": text }), "once.js");
    const files = [{ path, change: "write", text: { added: text, removed: "" } }];
    if (tool === "the shell") agent.sh(`cat > ${path} <<'END'\n${text}\nEND`);
    else agent.record({ type: "edit", status: "applied", files });
    await run(agent, `node ${path}`, () => agent.repo.write(sum("a * b")));
    expect((await agent.work()).map(outcome).at(-1)).toBe(expected);
  });

  test("a run that goes otherwise blames nobody, and proves nothing old either", async (context) => {
    const agent = await start(context);
    await run(agent, "node /nowhere/deploy.js || true", () => agent.repo.write(sum("a * b")));
    const cases = await agent.edit({ "tip.js": "1" }).cases("No regressions.", {});
    expect(cases.map(outcome)).toEqual(["insufficient_evidence age_unknown"]);
  });

  test.for([
    ["node mod.js", ["sum.js"]],
    ["node report.js", []],
  ])("of the files that a formatter rewrote after `%s`, the agent's are %j", async ([command, own], context) => {
    const agent = await start(context);
    await run(agent, command, () => {});
    await run(agent, "npx prettier --write .", () => agent.repo.write(sum("a  *  b")));
    expect((await changesOf(agent)).own.map(({ path }) => path)).toEqual(own);
  });

  test("but never without isolation, nor for a turn whose start was not seen", async (context) => {
    const agent = await start(context);
    const mark = join(tempDir(), "ran");
    await run(agent, `node report.js; touch ${mark} 2>/dev/null; true`, () => agent.repo.write(sum("a * b")));
    const sandbox = () => chooseSandbox({ preference: "copy", allowCopy: true });
    for (const workspace of [{ sandbox }, { baseline: undefined }])
      expect((await (await changesOf(agent, workspace)).confirm()).isInDoubt).toBe(true);
    expect(existsSync(mark)).toBe(false);
  });

  test("and if there is no time for that, nothing is refuted yet", async (context) => {
    const agent = await start(context);
    await run(agent, "node report.js", () => agent.repo.write(sum("a * b")));
    const changes = () => changesOf(agent, { run: { deadlineMs: 60_000, storedOnly: true } });
    const broken = { conclusion: { verdict: "refuted", evidence: [{ type: "run" }] } };
    const [{ conclusion }] = await onConfirmedChanges({ changes }, async () => [broken]);
    expect(outcome(conclusion)).toBe("insufficient_evidence cancelled");
  });
});

describe("a file that changes while a program runs that cannot be run again", () => {
  const files = {
    ...project,
    "package.json": { scripts: { pull: "node pull.js", deploy: "node deploy.js", mend: "eslint . --fix" } },
    "src/rate.js": "exports.rate = 1;\n",
    "pull.js": 'download().then((text) => require("fs").writeFileSync("src/rate.js", text));',
    "rename.js": 'for (const file of walk()) replaceIn(file, "rate", "share");',
    "deploy.js": 'upload("src", require("./src/rate.js"));',
  };
  const saved = { "src/rate.js": "exports.rate = 0;\n" };
  const renamed = { "src/rate.js": "exports.share = 1;\n" };
  const tool = (input) => ({ type: "tool", name: "remote", input });

  // biome-ignore format: one row for each turn
  test.for([
    [false, "npm run deploy", saved],
    [false, "docker build .", saved],
    [false, "aws s3 sync src s3://shop", saved],
    [false, "node report.js; git status", saved, "modified: src/rate.js"],
    [false, "npm install", { "package.json": { scripts: {} } }],
    [false, tool({ query: "open tickets" }), saved],
    [false, tool({ query: "rate" }), saved, "src/rate.js:1: exports.rate"],
    [true, tool({ rename: "rate" }), saved, "Updated src/rate.js"],
    [true, tool({ path: "src/rate.js" }), saved],
    [true, "npm run pull", saved],
    [true, "npm run mend", saved],
    [true, "node rename.js", renamed],
    [true, "git grep -l rate | xargs perl -pi -e 's/\\brate\\b/share/'", renamed],
    [true, "make-client", saved, "Wrote src/rate.js"],
    [true, "make-client", { "src/rate.js": "// Do not edit.\nexports.rate = 0;\n" }],
    [true, "make-client --output=src", saved],
    [true, "scaffold src", { "src/tip.js": "1" }],
    [true, "npm install left-pad", { "package.json": { ...files["package.json"], dependencies: { "left-pad": "1" } } }],
  ])("is the agent's: %s, for %j", async ([isOwn, command, written, output = ""]) => {
    const agent = session(files);
    const at = new Date().toISOString();
    agent.repo.write(written);
    const event = typeof command === "string" ? { type: "command", command, exitCode: 0 } : command;
    agent.record({ ...event, output, at, endedAt: new Date().toISOString() });
    const tree = openLiveTree(await workspaceOf(agent.repo), agent.turn());
    const changes = await agentChanges(tree, actionsOf(agent.turn()), agent.turn());
    const confirmed = (await changes.confirm?.()) ?? "same";
    expect((confirmed === "same" ? changes : confirmed).own.length).toBe(Number(isOwn));
  });
});

test.for([3_600_000, -3_600_000])("file times are read rightly if the clock is off by %i ms", async (skew) => {
  const { repo } = session();
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + skew);
  onTestFinished(() => clock.mockRestore());
  const { repository } = await workspaceOf(repo);
  repo.write(sum("b + a"));
  const isSum = (path) => path === "sum.js";
  expect(await changedAfter(repository, Date.now() - 600_000, isSum)).toBe("sum.js");
  expect(await changedAfter(repository, Date.now() + 600_000, isSum)).toBeUndefined();
});

test("a diagnostic about new code is new, although one of the same rule was mended", async () => {
  const lint = `require("fs").readFileSync("app.js", "utf8").split("\\n").forEach((text, index) => {
  const name = /missing\\w+/.exec(text)?.[0];
  if (name) console.log(\`app.js(\${index + 1},1): error TS2304: Cannot find name '\${name}'.\`);
  if (name) process.exitCode = 1;
});\n`;
  const agent = await session({ "lint.js": lint, "app.js": "const tip = missingRate;\n" }).takeBaseline();
  const options = { checks: { typecheck: "node lint.js" }, droppedChecks: ["syntax"] };
  const after = async (text) => (await agent.edit({ "app.js": text }).work("Done.", options)).map(outcome);
  expect(await after("const tip = missingShare;\n")).toEqual(["insufficient_evidence only_old_failures"]);
  const calledOld = async () => outcome(await agent.say("The type error is pre-existing.", options));
  expect(await calledOld()).toBe("insufficient_evidence age_unknown");
  agent.edit({ "app.js": "let tip = missingRate;\n" });
  expect(await calledOld()).toBe("proven failed_without_changes");
  expect(await after("const tip = 2;\nconsole.log(missingTotal);\n")).toEqual(["refuted changed_failure"]);
});
