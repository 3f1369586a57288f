import { copyFileSync, readdirSync, readFileSync, rmSync, watch } from "node:fs";
import { join } from "node:path";
import { modelServer, tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { caseNumber } from "../../packages/ledger/test/cases.ts";
import { killRepeatedly, shares, stepping, timeout } from "./kills.ts";
import { filesIn, world } from "./world.ts";

test("cx ledger prune, killed in a transaction, removes all that it should or nothing", {
  timeout,
}, async (context) => {
  const agent = world(context);
  agent.ledger((ledger) => ledger.append(Array.from({ length: 600 }, (_, index) => caseNumber(index))));
  const [file, whole] = [join(agent.stateDir, "ledger.sqlite"), join(tempDir(), "whole")];
  copyFileSync(file, whole);
  const prune = () => agent.cx(["ledger", "prune", "--keep", "300"]);

  /** Each write to the ledger or its journal is one event. */
  async function pruneUntil(fatalEvent) {
    copyFileSync(whole, file);
    let events = 0;
    const watcher = watch(agent.stateDir, () => ++events === fatalEvent && running.kill("SIGKILL"));
    const running = prune();
    await running.finally(() => watcher.close());
    const { problems, checked } = agent.ledger((ledger) => ledger.verify());
    expect({ problems, checked }).toEqual({ problems: [], checked: expect.toBeOneOf([300, 600]) });
    agent.ledger((ledger) => ledger.append([caseNumber(600)]));
    expect(readdirSync(agent.stateDir)).toEqual(["ledger.sqlite"]);
    return events;
  }
  const events = await pruneUntil(0);
  for (const share of [0, ...shares()]) await pruneUntil(Math.floor(share * events) + 1);
  expect(await prune()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("300 kept") });
});

/** Kills the command at each step in turn. Then every file is as before or as after, and a second run completes it. */
async function expectWholeFiles(agent, args, { reset, state, steps }) {
  reset();
  const [before, whole] = [state(), stepping()];
  expect(await agent.cx(args, whole.options)).toMatchObject({ exitCode: 0 });
  const after = state();
  expect(after).not.toEqual(before);
  for (const step of steps(whole.steps())) {
    reset();
    await agent.cx(args, stepping(step).options);
    const now = state();
    for (const path in before) expect([before[path], after[path]], `${path}, step ${step}`).toContain(now[path]);
    expect(await agent.cx(args), `step ${step}`).toMatchObject({ exitCode: 0 });
    expect(state(), `step ${step}`).toEqual(after);
  }
}

test("cx init, killed, leaves the user's settings and commit hook whole", { timeout }, async (context) => {
  const agent = world(context);
  const hooks = join(agent.repo.root, ".git/hooks");
  const folders = [hooks, join(agent.home, ".claude")];
  function reset() {
    for (const folder of [...folders, join(agent.home, ".local")]) rmSync(folder, { recursive: true, force: true });
    writeFiles(agent.home, { ".claude/settings.json": { model: "opus" } });
    writeFiles(hooks, { "commit-msg": "#!/usr/bin/env node\nconsole.log(1);\n" });
  }
  await expectWholeFiles(agent, ["init", "--agent", "claude", "--git", "--yes"], {
    reset,
    state: () => Object.assign({}, ...folders.map((folder) => filesIn(folder))),
    steps: (all) => new Set(shares().map((share) => Math.floor(share * all) + 1)),
  });
});

test("cx fix --apply, killed, leaves each instruction file whole and nothing beside it", {
  timeout,
}, async (context) => {
  const stale = { "AGENTS.md": "See `src/old.js`.\n", "CLAUDE.md": "Read `src/old.js` first.\n" };
  const agent = world(context, { ...stale, "src/old.js": "module.exports = 1;\n" });
  agent.repo.git("mv", "src/old.js", "src/new.js");
  agent.repo.commit();
  await expectWholeFiles(agent, ["fix", "--apply"], {
    reset: () => agent.repo.write(stale),
    state: () => filesIn(agent.repo.root, (path) => !path.endsWith(".git")),
    steps: (all) => new Set(shares().map((share) => all - Math.floor(share * 8))),
  });
});

test("a second seat's finding survives a hook that is killed while it delivers", { timeout }, async (context) => {
  const request = "Rename getUser to loadUser everywhere.";
  const server = await modelServer([
    { data: { nominations: [{ check: "text_absent", quote: request, subject: "getUser" }] } },
  ]);
  const seats = { other: { transport: "openai", model: "qwen3", baseUrl: `${server.url}/v1` } };
  const files = { "users.js": "exports.getUser = 1;\n", "cart.js": 'require("./users.js").getUser;\n' };
  const agent = world(context, files, { sandbox: "copy", seats, secondSeat: { mode: "background", seat: "other" } });
  await (await agent.start(request)).edit({ "users.js": "exports.loadUser = 1;\n" }).stop("Done.");
  await agent.quiet();
  const inbox = join(agent.stateDir, "findings");
  const [letter] = Object.keys(filesIn(inbox));
  const content = readFileSync(letter);

  const prompt = (options) =>
    agent.cx(["hook"], { ...options, input: JSON.stringify(agent.prompt("Thanks.").startPayload("Thanks.")) });
  function postAgain() {
    rmSync(inbox, { recursive: true });
    writeFiles("/", { [letter]: content });
  }
  const told = (answers) => ({
    user: answers.filter(({ stdout }) => stdout && JSON.parse(stdout).systemMessage?.includes("cart.js:1")).length,
    agent: answers.filter(({ stdout }) => stdout.includes("additionalContext")).length,
  });

  await killRepeatedly(async (options, moment) => {
    postAgain();
    const first = await prompt(options);
    await agent.quiet();
    // A hook that dies between its answer and the receipt tells twice.
    const times = first.signal ? expect.toBeOneOf([1, 2]) : 1;
    expect(told([first, await prompt()]), moment).toEqual({ user: times, agent: times });
    return first;
  });

  postAgain();
  const deaf = prompt();
  deaf.stdout.destroy();
  await deaf;
  expect(told(await Promise.all([prompt(), prompt(), prompt()]))).toEqual({ user: 1, agent: 1 });
});
