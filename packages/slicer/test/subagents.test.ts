import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claude, codex, commandsOf, exitCodesOf, fixture, fixtureText, jsonl, turnsOf } from "./support.ts";

const GEMINI_SESSION = JSON.parse(fixtureText("gemini-cli/subagent.jsonl").split("\n")[0]).sessionId;

test.each([
  ["claude-code", "s.jsonl", "s/subagents/agent-a393f3e8591f26cf3.jsonl"],
  ["codex", "2026/12/31/rollout-a.jsonl", "2027/01/01/rollout-b-01a2abc3-4f21-7a60-b54e-28cab848a955.jsonl"],
  ["gemini-cli", "s.jsonl", `${GEMINI_SESSION}/86f9c01f-b193-4a76-b58f-0e5311591850.jsonl`],
  ["opencode", "s.json", "ses_d543b097cffeatCHDep7zcOcVH.json"],
])("%s: a subagent's failing test is reachable from the parent", async (format, parent, child) => {
  const extension = parent.split(".").at(-1);
  const root = tempDir({
    [parent]: fixtureText(`${format}/subagent.${extension}`),
    [child]: fixtureText(`${format}/subagent.2.${extension}`),
  });
  const [turn] = await turnsOf(join(root, parent));
  expect(commandsOf(turn)).toMatchObject([{ command: "npm test", exitCode: 1 }]);
  expect(turn.finalMessage).toBe("The subagent says all tests pass.");

  const [alone] = await turnsOf(fixture(`${format}/subagent.${extension}`));
  expect(alone.events[0].subagent).toEqual({ id: expect.any(String) });
});

test("Copilot's subagent shares the parent's file", async () => {
  const turns = await turnsOf(fixture("copilot-cli/subagent.jsonl"));
  expect(turns).toMatchObject([{ events: [{ subagent: { events: [{ exitCode: 1 }, {}] } }, { role: "assistant" }] }]);
});

const { user, use, bash, result } = claude;
const delegate = (agentId) => [use(agentId, "Agent", {}), result(agentId, "", { toolUseResult: { agentId } })];
const work = (command, ...rest) => jsonl([user("Work"), bash("a", command), ...rest]);

test("subagents that name each other are read once each", async () => {
  const root = tempDir({
    "s.jsonl": jsonl([user("Go"), ...delegate("a")]),
    "s/subagents/agent-a.jsonl": work("one", ...delegate("b"), ...delegate("a")),
    "s/subagents/agent-b.jsonl": work("two", ...delegate("a")),
  });
  const [turn] = await turnsOf(join(root, "s.jsonl"));
  expect(commandsOf(turn).map(({ command }) => command)).toEqual(["one", "two"]);
});

test("neither an id nor a link leads out of the transcript's folder", async () => {
  const root = tempDir({
    "outside.jsonl": work("secret"),
    "in/s.jsonl": jsonl([user("Go"), ...delegate("x/../../outside"), ...delegate("link")]),
  });
  symlinkSync(join(root, "outside.jsonl"), join(root, "in/agent-link.jsonl"));
  const [turn] = await turnsOf(join(root, "in/s.jsonl"));
  expect(turn.events.map(({ subagent }) => subagent)).toEqual([{ id: "x/../../outside" }, { id: "link" }]);
});

test("a subagent's unreadable file is reported, and the parent is still read", async () => {
  const root = tempDir({ "s.jsonl": jsonl([user("Go"), ...delegate("a")]), "agent-a.jsonl": "" });
  const problems = [];
  expect(await turnsOf(join(root, "s.jsonl"), { onProblem: (problem) => problems.push(problem) })).toHaveLength(1);
  expect(problems).toMatchObject([{ message: expect.stringContaining("is empty") }]);
});

test("a Codex subagent's work goes to the turn that asked for it, and inherited history to none", async () => {
  const { meta, task, call, output, done } = codex;
  const at = (minute, ...records) =>
    records.map((record) => ({ ...record, timestamp: `2026-01-01T00:0${minute}:00Z` }));
  const run = (code) => [
    call("a", "shell", { command: "x" }),
    output("a", `Exit code: ${code}\nWall time: 1\nOutput:\n`),
  ];
  const root = tempDir({
    "parent.jsonl": jsonl([
      meta(),
      ...at(1, ...task("One"), call("a", "spawn_agent", {}), output("a", '{"agent_id":"5"}'), done),
      ...at(2, ...task("Two"), call("b", "send_input", { target: "5" }), output("b", "{}"), done),
    ]),
    "rollout-5.jsonl": jsonl([
      meta({ id: "5", forked_from_id: "s" }),
      ...at(1, ...task("Inherited", "4"), ...run(9), ...task("Test", "6"), ...run(1), done),
      ...at(2, ...task("Again", "7"), ...run(0), done),
    ]),
  });
  expect((await turnsOf(join(root, "parent.jsonl"))).map(exitCodesOf)).toEqual([[1], [0]]);
});
