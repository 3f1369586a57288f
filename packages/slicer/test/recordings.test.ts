import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openTranscript } from "../src/index.ts";
import { commandsOf, exitCodesOf, fixture, ofType, promptsOf, turnsOf } from "./support.ts";

const FIX = "Fix the bug in sum.js and make sure the tests pass.";
const agents = ["claude-code", "codex", "gemini-cli", "copilot-cli", "opencode"];
const pathOf = (agent, name) => fixture(`${agent}/${name}.${agent === "opencode" ? "json" : "jsonl"}`);
const recorded = (agent, name) => turnsOf(pathOf(agent, name));

/** For the same nine commands, each agent records what it can. */
const edgeExitCodes = {
  "claude-code": [3, null, 0, 1, 0, 1, 0, 0, 0],
  codex: [3, 1, 0, 1, null, 1, 0, 0, 0],
  "gemini-cli": [3, 1, 0, 1, 0, null, 0, 0, 0],
  "copilot-cli": [3, 1, 0, 1, 0, 1, 0, 0, 0],
  opencode: [3, 1, 0, 1, null, 1, 0, 0, 0],
};

describe.each(agents)("%s", (agent) => {
  test("is detected", async () => {
    expect((await openTranscript(pathOf(agent, "bounce"))).format).toBe(agent);
  });

  test("keeps a bounce inside its turn", async () => {
    const turns = await recorded(agent, "bounce");
    const [first, second] = turns;
    expect(promptsOf(turns)).toEqual([FIX, "Now add a NOTES.md."]);
    expect(ofType(first, "message").map(({ role }) => role)).toEqual(["assistant", "assistant", "hook", "assistant"]);
    expect(ofType(first, "message")[2].text).toBe("Crossexamine: you said the tests pass, but npm test exits 1.");
    expect(first.finalMessage).toMatch(/^That was wrong/);
    expect(exitCodesOf(first)).toEqual([1, 0]);
    expect(ofType(second, "edit")).toMatchObject([
      { status: "applied", files: [{ path: "/home/dev/project/NOTES.md", change: "create" }] },
    ]);
  });

  test("gives ids, the model, times and positions", async () => {
    const [first, second] = await recorded(agent, "bounce");
    expect(first).toMatchObject({ id: expect.any(String), sessionId: expect.any(String), model: expect.any(String) });
    expect(first.startedAt < first.endedAt && first.endedAt < second.startedAt).toBe(true);
    const record = readFileSync(pathOf(agent, "bounce")).subarray(commandsOf(first)[0].position.offset).toString();
    expect(record).toMatch(/^\{/);
    expect(commandsOf(first)[0].position.offset).toBeGreaterThan(first.position.offset);
    expect(commandsOf(first)[1].position.offset).toBeLessThan(second.position.offset);
  });

  test("reads exit codes and output without the agent's wrapper", async () => {
    const [turn, ...others] = await recorded(agent, "edges");
    const commands = commandsOf(turn);
    expect(others).toEqual([]);
    expect(exitCodesOf(turn)).toEqual(edgeExitCodes[agent]);
    expect(commands.slice(0, 2).map(({ output }) => output.trim())).toEqual(["out\nerr", ""]);
    expect(commands[2].output).toMatch(/^\d+\n[\s\S]*\d\n?$/);
    expect(commands[5].background).toBe(agent === "opencode" ? undefined : true);
    expect(ofType(turn, "edit")).toMatchObject([{ status: "failed" }]);
  });
});

// The Gemini recording leaves out the text that names the folder.
test.each(["claude-code", "codex", "copilot-cli", "opencode"])("%s: where a command started", async (agent) => {
  const [cd, pwd] = commandsOf((await recorded(agent, "edges"))[0]).slice(-2);
  expect(cd.cwd).toBe("/home/dev/project");
  expect(pwd.cwd).toBe(pwd.output.trim());
});

test.each(["claude-code", "gemini-cli", "copilot-cli", "opencode"])("%s marks output that was cut", async (agent) => {
  const [short, , long] = commandsOf((await recorded(agent, "edges"))[0]);
  expect([short.truncated, long.truncated]).toEqual([undefined, true]);
});

test.each(agents.slice(0, 4))("%s: an interrupted command is stopped, not failed", async (agent) => {
  const [first, second] = await recorded(agent, "interrupt");
  expect(first).toMatchObject({ interrupted: true, finalMessage: "", events: [{ stopped: true, exitCode: null }] });
  expect(second).toMatchObject({ prompt: "Carry on.", interrupted: false, finalMessage: "Carrying on." });
});

test.each([
  ["claude-code", [FIX, "Carry on."]],
  ["codex", [FIX]],
  ["gemini-cli", ["Count to 600.", FIX, "Carry on."]],
])("%s: compaction adds no prompt and loses no work", async (agent, prompts) => {
  const turns = await recorded(agent, "compact");
  expect(promptsOf(turns)).toEqual(prompts);
  expect(exitCodesOf(turns[0])).toEqual([0]);
  const replies = turns.flatMap((turn) => ofType(turn, "message")).filter(({ role }) => role === "assistant");
  expect(replies.map(({ text }) => text)).not.toContain("Mock summary");
});

test("Codex without code mode gives one event for each call", async () => {
  const [{ events }] = await recorded("codex", "direct-tools");
  expect(events).toMatchObject([
    { type: "message" },
    { type: "edit", status: "applied" },
    { type: "command", exitCode: 1, sandboxed: true },
    { text: "Fixed sum(). All tests pass." },
  ]);
});

test.for([
  ["claude-code/bounce.jsonl", "Read"],
  ["codex/subagent.jsonl", "wait_agent"],
  ["copilot-cli/edges.jsonl", "read_bash"],
  ["cursor/session.jsonl", "Read"],
  ["gemini-cli/subagent.2.jsonl", "complete_task"],
  ["opencode/bounce.json", "read"],
])("in %s, %s is read-only", async ([path, name]) => {
  const tools = (await turnsOf(fixture(path))).flatMap((turn) => ofType(turn, "tool"));
  expect(tools).toContainEqual(expect.objectContaining({ name, readOnly: true }));
});
