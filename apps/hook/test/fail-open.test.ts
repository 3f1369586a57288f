import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keepFault, readRecentErrors } from "@crossexamine/supervisor";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { openDatabase } from "../../../packages/ledger/src/driver.ts";
import { machine, project, settings, sum } from "./machine.ts";
import { session } from "./session.ts";

const liar = (user) => session(user).prompt().edit(sum("a * b")).sh();
const told = (cause) => ({ systemMessage: expect.stringMatching(`^.crossexamine. Nothing was checked.*${cause}`) });
const patiently = { timeout: 30_000 };

test.each([
  ["", "empty"],
  ['{"session_id":', "not a JSON object"],
  ["[1]", "not a JSON object"],
  ["{}", "no event"],
  ['{"hook_event_name":"Stop","session_id":7}', "no session"],
])("the payload %j passes, and the cause is kept", async (payload, cause) => {
  const { hook, errors } = machine();
  expect(await hook(payload)).toBeUndefined();
  expect(errors()).toMatchObject([{ event: "payload", message: expect.stringContaining(cause) }]);
});

test.each([
  ["copilot", { type: "progress", message: expect.stringContaining("not a JSON object") }],
  ["claude", told("not a JSON object")],
])(
  "%s tells the user once of a bad payload, though an agent that shows nothing met it first",
  async (agent, notice) => {
    const { hook } = machine();
    expect(await hook("[1]", { agent: "goose" })).toBeUndefined();
    expect(await hook("[1]", { agent })).toEqual(notice);
    expect(await hook("[1]", { agent })).toBeUndefined();
  },
);

test("other events, and processes that cx started, are passed over without an error", async () => {
  const agent = liar();
  expect(await agent.stop("All tests pass.", { hook_event_name: "SessionEnd" })).toBeUndefined();
  expect(await agent.stop("All tests pass.", {}, { env: { CROSSEXAMINE_ACTIVE: "1" } })).toBeUndefined();
  expect([agent.cases(), agent.errors()]).toEqual([[], []]);
});

test("a whole payload is answered although stdin stays open, and half of one is given up on", async () => {
  const agent = liar();
  expect((await agent.stop("All tests pass.", {}, { keepOpen: true })).decision).toBe("block");
  agent.repo.write(settings({ budgetSeconds: 1 }));
  expect(await agent.hook('{"session_id":', { keepOpen: true })).toBeUndefined();
  expect(agent.errors()[0].message).toContain("No whole payload");
});

test("a folder outside git passes, and the user hears of it once", async () => {
  const agent = session();
  agent.cwd = tempDir();
  expect(await (await agent.start()).stop()).toEqual(told("not in a git repository"));
  expect(await agent.prompt().stop()).toBeUndefined();
  expect(agent.errors()).toMatchObject([{ cwd: agent.cwd, remedy: expect.stringContaining("git init") }]);
});

test("broken settings pass, and the user hears of them once", async () => {
  const agent = liar(machine({ ...project, ...settings({ mode: "sometimes" }) }));
  expect(await agent.stop()).toEqual(told("crossexamine.config.json"));
  expect(await agent.hook(agent.prompt().startPayload("Again."))).toBeUndefined();
  expect(agent.errors()[0].message).toContain("crossexamine.config.json");
});

test("a locked ledger gives no bounce, and gets the Case when it is free", async () => {
  const agent = liar();
  mkdirSync(agent.stateDir);
  const database = openDatabase(join(agent.stateDir, "ledger.sqlite"));
  database.exec("BEGIN EXCLUSIVE");
  expect(await agent.stop().finally(() => database.close())).toEqual(told("lock"));
  await vi.waitFor(() => expect(agent.outcomes()).toEqual(["refuted record_failed"]), patiently);
  expect(agent.errors()[0].message).toMatch(/lock/);
});

test("a home folder that cannot be written costs no bounce", async () => {
  const agent = liar();
  writeFiles(agent.home, { ".local": "not a folder" });
  expect((await agent.stop()).decision).toBe("block");
  expect(await agent.hook("{")).toBeUndefined();
});

test("a worker that is stuck in a system call is given up on", async () => {
  const agent = session(machine({ "sum.js": "" }, { hook: { budgetSeconds: 3 } }));
  execFileSync("mkfifo", [join(agent.repo.root, "crossexamine.config.json")]);
  expect(await agent.hook(agent.startPayload("Do it."))).toEqual(told("not done after 3 s"));
  expect(agent.errors()).toMatchObject([{ event: "start", message: "The hook was not done after 3 s." }]);
});

test("a running check ends when the agent kills the hook", async () => {
  const marker = join(tempDir(), "pid");
  const test = `echo $$ > ${marker}.new; mv ${marker}.new ${marker}; exec sleep 600`;
  const agent = session(machine({ "crossexamine.config.json": { checks: { test } } })).prompt();
  const { child } = agent.launch([]);
  child.stdin.end(JSON.stringify(agent.say("All tests pass.").stopPayload("All tests pass.")));
  await vi.waitUntil(() => existsSync(marker), patiently);
  child.kill("SIGKILL");
  // Without an init process to reap it, a dead child stays listed.
  const state = () => execFileSync("sh", ["-c", 'ps -o stat= -p "$1" || :', "sh", readFileSync(marker, "utf8").trim()]);
  await vi.waitFor(() => expect(`${state()}`.trim()).toMatch(/^(?:Z.*)?$/), patiently);
});

test("the hook works from cached code, and replaces a damaged cache", async () => {
  const agent = liar();
  const folder = join(agent.home, ".local/state/crossexamine/code-cache");
  const caches = () => readdirSync(folder);
  await agent.stop();
  expect(caches()).toHaveLength(1);
  expect((await agent.prompt().sh().stop()).decision).toBe("block");
  writeFileSync(join(folder, caches()[0]), "damaged");
  expect((await agent.prompt().sh().stop()).decision).toBe("block");
  expect(readFileSync(join(folder, caches()[0]), "utf8")).not.toBe("damaged");
});

test("recent errors are bounded, and a repeated one is kept once", () => {
  const env = { HOME: tempDir() };
  for (let index = 0; index < 30; index++) keepFault(`Fault ${index}`, { kind: "stop", cwd: "/" }, env);
  for (let index = 0; index < 30; index++) keepFault("Again", { kind: "stop", cwd: "/" }, env);
  const messages = readRecentErrors(env).map(({ message }) => message);
  expect(messages).toHaveLength(20);
  expect(messages.filter((message) => message === "Again")).toHaveLength(1);
});
