import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { openTranscript, toAtif, totalUsage } from "../../src/index.ts";
import { commandsOf, fileOf, fixture, promptsOf, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const all = { include: "all" };
const UNKEPT = ["position", "at", "endedAt", "id", "lastingId", "todos", "outputFile", "model"];
const kept = (turns) => JSON.parse(JSON.stringify(turns, (key, value) => (UNKEPT.includes(key) ? undefined : value)));

test.each([
  ...["claude-code/edges.jsonl", "claude-code/bounce.jsonl", "claude-code/interrupt.jsonl", "codex/edges.jsonl"],
  ...["copilot-cli/subagent.jsonl", "qwen-code/edges.jsonl", "goose/bounce.json", "vscode/session.jsonl"],
])("%s keeps its turns when written and read back", async (name) => {
  const turns = await turnsOf(fixture(name), all);
  const path = fileOf(JSON.stringify(toAtif(turns, "some-agent")), "trajectory.json");
  expect((await openTranscript(path)).format).toBe("atif");
  expect(kept(await turnsOf(path, all))).toEqual(kept(turns));
});

test("what is written keeps the specification's rules", async () => {
  const turns = await turnsOf(fixture("copilot-cli/subagent.jsonl"), all);
  const root = toAtif(turns, "copilot-cli");
  expect(root.subagent_trajectories).toHaveLength(1);
  for (const { steps, subagent_trajectories = [] } of [root, ...root.subagent_trajectories]) {
    expect(steps.map(({ step_id }) => step_id)).toEqual(steps.map((_, index) => index + 1));
    const results = steps.flatMap(({ observation }) => observation?.results ?? []);
    const references = results.flatMap((result) => result.subagent_trajectory_ref ?? []);
    expect(references).toEqual(subagent_trajectories.map(({ trajectory_id }) => ({ trajectory_id })));
    for (const { source, tool_calls, observation, model_name, metrics } of steps) {
      expect(observation?.results.map((result) => result.source_call_id)).toEqual(
        tool_calls?.map((call) => call.tool_call_id),
      );
      if (source !== "agent") expect([tool_calls, model_name, metrics]).toEqual([undefined, undefined, undefined]);
    }
  }
  expect(() => toAtif([], "none")).toThrow("at least one turn");
});

test("its prompt tokens include the cached ones", async () => {
  const { final_metrics } = toAtif(await turnsOf(fixture("pi/bounce.jsonl"), all), "pi");
  expect(final_metrics).toMatchObject({
    total_prompt_tokens: 300,
    total_cached_tokens: 120,
    total_completion_tokens: 30,
  });
});

test("another producer's tools are known by their usual names, and no result is guessed", async () => {
  const [turn] = await turnsOf(fixture("atif/session.json"), all);
  expect(outline(turn)).toEqual([
    ...["assistant: Looking.", "$ ls => null", "$ npm test => null", "read str_replace_editor"],
    ...["update /p/sum.js unknown", "$ npm test => 0", "tool deploy", "assistant: Fixed."],
  ]);
  expect(commandsOf(turn)[1].output).toBe("Exit code 1");
  expect(turn).toMatchObject({ prompt: "Fix the sum.", model: "m", agentVersion: "2.0", finalMessage: "Fixed." });
  expect(totalUsage([turn])).toMatchObject({ input: 60, cacheRead: 40, output: 10, cost: 0.5 });
});

const trajectory = (name, ...steps) => JSON.stringify({ schema_version: "ATIF-v1.6", agent: { name }, steps });
const user = (message, extra = {}) => ({ source: "user", message, ...extra });
const call = (function_name, args, result) => ({
  source: "agent",
  tool_calls: [{ tool_call_id: "a", function_name, arguments: args }],
  observation: { results: [{ source_call_id: "a", ...result }] },
});

test("Claude Code's and Codex's own results and notices are understood", async () => {
  const bash = (command, content, is_error?) =>
    call("Bash", { command }, { content, extra: { tool_result_metadata: { is_error } } });
  const fromClaude = trajectory(
    "claude-code",
    user("Go"),
    bash("a", "Exit code 2\nno", true),
    user("<task-notification>"),
    bash("b", "Exit code 2"),
  );
  const content = "Wall time: 1 seconds\nProcess exited with code 3\nOutput:\nno";
  const fromCodex = trajectory(
    "codex",
    user("<environment_context>"),
    user("Go"),
    call("exec_command", { cmd: "c" }, { content }),
  );
  const turns = [...(await turnsOf(fileOf(fromClaude))), ...(await turnsOf(fileOf(fromCodex)))];
  expect(promptsOf(turns)).toEqual(["Go", "Go"]);
  expect(turns.flatMap(commandsOf).map(({ exitCode }) => exitCode)).toEqual([2, 0, 3]);
});

test("a subagent's file is read only from the trajectory's own folder, and copied steps are inherited", async () => {
  const delegate = (trajectory_path) => call("delegate", {}, { subagent_trajectory_ref: [{ trajectory_path }] });
  const work = trajectory("x", user("Task"), call("bash", { command: "ls" }, {}));
  const copied = user("Before", { is_copied_context: true });
  const folder = tempDir({
    "run/main.json": trajectory("x", copied, user("Go"), delegate("subagents/one.json"), delegate("../outside.json")),
    "run/subagents/one.json": work,
    "outside.json": work,
  });
  const turns = await turnsOf(join(folder, "run/main.json"));
  expect(turns.map(outline)).toEqual([["tool delegate", "$ ls => null", "tool delegate"]]);
});
