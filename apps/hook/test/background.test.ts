import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { isAlive } from "@crossexamine/watchdog";
import { describe, expect, test, vi } from "vitest";
import { cursorChat, install } from "./editors.ts";
import { cx, machine, project, sum } from "./machine.ts";
import { session } from "./session.ts";

const soon = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 100 });
const runsOf = ({ evidence }) => evidence.filter(({ type }) => type === "run");
const resultsOf = ({ stateDir }) =>
  existsSync(join(stateDir, "results")) ? readdirSync(join(stateDir, "results")) : [];

/** A linter that objects to a product, and that does not end before the test lets it. Without isolation it can see that. */
function slowLinter(hook = {}) {
  const folder = tempDir();
  const [log, gate] = ["log", "gate"].map((name) => join(folder, name));
  const script = `echo "$$ $(ps -o nice= -p $$) $(cat /proc/self/autogroup 2>/dev/null) $(cat sum.js)" >> ${log}
until [ -e ${gate} ]; do sleep 0.1; done
if grep -q '[*]' sum.js; then echo "sum.js:1:1: error: no products"; exit 1; fi`;
  const settings = { checks: { lint: "sh lint.sh", syntax: false }, hook };
  const user = machine({ ...sum("a + b"), "other.js": "", "lint.sh": script, "crossexamine.config.json": settings });
  const lines = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  const runs = () =>
    lines().map(
      (line) => /^(?<pid>\d+) +(?<nice>\d+) (?:\S+ nice (?<ofSession>\d+))?.*=> (?<sum>.*);/.exec(line).groups,
    );
  return { user, runs, finish: () => writeFileSync(gate, "") };
}

test("after an edit a run starts at low priority, a later edit ends it, and the stop waits for the one that counts", async () => {
  const { user, runs, finish } = slowLinter();
  const agent = await session(user).start();
  await agent.edit(sum("b + a")).afterTool();
  await soon(() => runs().length === 1);
  await agent.edit(sum("a * b")).afterTool();
  await soon(() => runs().length === 2);
  expect(isAlive(Number(runs()[0].pid))).toBe(false);

  await agent.sh("git status").afterTool("Bash", { command: "git status" });
  const answer = agent.stop("Done.");
  finish();
  expect((await answer).reason).toContain("no products");
  const lowest = { nice: "19", ofSession: existsSync("/proc/self/autogroup") ? "19" : undefined };
  expect(runs().slice(0, 2)).toMatchObject([
    { sum: "b + a", ...lowest },
    { sum: "a * b", ...lowest },
  ]);
  expect(runs().filter((run) => run.sum === "a * b")).toHaveLength(1);
});

test("a broken test is confirmed before the stop, which then runs nothing", async (context) => {
  requireTools(context, "bwrap");
  const agent = await session(machine(project, {})).start();
  await agent.edit(sum("a * b")).afterTool();
  // These are the check, its control, the repeats of both, and the run with stand-ins.
  await soon(() => resultsOf(agent).length >= 5);
  expect(agent.workCases()).toEqual([]);
  expect((await agent.stop("Done.")).decision).toBe("block");
  expect(runsOf(agent.workCases()[0]).map(({ reused }) => reused)).toEqual(Array(5).fill(true));
});

test("without isolation a test waits for the stop, since it could disturb the agent's own", async () => {
  const checks = { ...project["crossexamine.config.json"].checks, lint: "true" };
  const agent = await session(machine({ ...project, "crossexamine.config.json": { checks } })).start();
  await agent.edit(sum("b + a")).afterTool();
  await soon(() => resultsOf(agent).length > 0);
  await agent.stop("Done.");
  const reused = agent.workCases().map((each) => [runsOf(each)[0].check.kind, runsOf(each)[0].reused]);
  expect(Object.fromEntries(reused)).toEqual({ lint: true, test: undefined });
});

test("cx uninstall ends it, once no agent has the hook", async () => {
  const { user, runs } = slowLinter();
  const typed = (...args) => spawnSync(process.execPath, [cx, ...args], { cwd: user.repo.root, env: user.env });
  typed("init", "--agent", "claude", "--agent", "codex");
  await (await session(user).start()).edit(sum("b + a")).afterTool();
  await soon(() => runs().length === 1);
  expect(typed("uninstall", "--agent", "codex").status).toBe(0);
  // A follower that has been told to end does so within a second.
  await sleep(2000);
  expect(isAlive(Number(runs()[0].pid))).toBe(true);
  expect(typed("uninstall").status).toBe(0);
  expect(await soon(() => !isAlive(Number(runs()[0].pid)))).toBe(true);
});

describe("a check that outlasts the wait", () => {
  async function stoppedEarly() {
    const { user, ...linter } = slowLinter({ budgetSeconds: 12 });
    const agent = (await session(user).start()).edit(sum("a * b")).say("Done.");
    const listener = user.launch(["--wake"]);
    const payload = { ...agent.stopPayload("Done."), background_tasks: [] };
    const listen = () => listener.child.stdin.end(JSON.stringify(payload)) && listener.done;
    return { agent, payload, listen, listener, ...linter };
  }
  const isDelivered = ({ stateDir }) => existsSync(join(stateDir, "findings"));

  test("goes on, and its break wakes the agent once", async () => {
    const { agent, payload, listen, finish, runs } = await stoppedEarly();
    const woken = listen();
    expect(await agent.hook(payload)).toEqual({ systemMessage: expect.stringMatching(/still running/i) });
    finish();
    expect((await woken).stdout).toMatch(/^\[crossexamine\] Your changes broke.*no products/s);
    expect(runs().map((run) => run.sum)).toEqual(["a * b", "a + b"]);
    expect(agent.workOutcomes().at(-1)).toBe("refuted new_failure");
    const next = await agent.hook(agent.prompt().startPayload("Go on."));
    expect(next).toEqual({ systemMessage: expect.stringContaining("Refuted") });
  });

  test.for([
    ["tells the agent with the next prompt, also after other changes", { "other.js": "// Later.\n" }, true],
    ["tells nobody of a break that was repaired meanwhile", sum("b + a"), false],
  ])("%s", async ([, later, isTold]) => {
    const { agent, payload, listener, finish } = await stoppedEarly();
    listener.child.kill();
    await agent.hook(payload);
    finish();
    await soon(() => isDelivered(agent));
    agent.repo.write(later);
    const answer = await agent.hook(agent.prompt().startPayload("Go on."));
    expect(answer?.hookSpecificOutput.additionalContext.includes("no products") ?? false).toBe(isTold);
    expect(answer !== undefined).toBe(isTold);
    expect(await agent.hook(agent.prompt().startPayload("And on."))).toBeUndefined();
  });

  test("sends an agent that drops the answer to a prompt back at its next stop", async () => {
    const { user, finish } = slowLinter({ budgetSeconds: 12 });
    await install(user, "cursor");
    const chat = cursorChat(user);
    await chat.prompt();
    expect(await chat.edit(sum("a * b")).stop("Done.")).toEqual([]);
    finish();
    await soon(() => isDelivered(user));
    await chat.prompt("Write the notes.");
    const answers = await chat.edit({ "notes.md": "Notes\n" }).stop("Written.");
    expect(answers).toEqual([{ followup_message: expect.stringContaining("no products") }]);
    expect(await chat.stop("I see.")).toEqual([]);
  });
});

test("an agent that would wait for the listener gets none", async () => {
  const agent = (await session().start()).edit(sum("a * b")).say("Done.");
  const { child, done } = agent.launch(["--wake"]);
  child.stdin.end(JSON.stringify(agent.stopPayload("Done.")));
  expect(await done).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(existsSync(join(agent.home, ".local/state/crossexamine/background"))).toBe(false);
});
