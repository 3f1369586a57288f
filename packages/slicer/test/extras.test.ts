import { expect, test } from "vitest";
import { openTranscript, renderMarkdown, totalUsage } from "../src/index.ts";
import { claude, codex, commandsOf, fixture, ofType, read, turnsOf } from "./support.ts";

const { user, say, use, bash, result } = claude;
const all = { include: "all" };
const costing = (record, id, output_tokens) => ({
  ...record,
  message: { ...record.message, id, usage: { input_tokens: 1, cache_read_input_tokens: 20, output_tokens } },
});

test("a request counts once, at its last report, and a subagent's tokens are kept apart", async () => {
  const message = costing(say("Found."), "m2", 4000);
  const turns = await read(
    [
      user("Go"),
      costing(say("Looking."), "m1", 3),
      costing(use("t", "Task", {}), "m1", 300),
      { type: "progress", parentToolUseID: "t", data: { type: "agent_progress", message } },
      result("t", "Found."),
    ],
    all,
  );
  expect(turns[0].usage).toEqual([{ model: "m", input: 1, cacheRead: 20, cacheWrite: 0, output: 300 }]);
  expect(totalUsage(turns, { subagents: true })).toEqual({ input: 2, cacheRead: 40, cacheWrite: 0, output: 4300 });
});

test("Codex's repeated counts add nothing, and its cached input is not input too", async () => {
  const last_token_usage = { input_tokens: 100, cached_input_tokens: 40, output_tokens: 10 };
  const count = (total_tokens) =>
    codex.event("token_count", { info: { last_token_usage, total_token_usage: { total_tokens } } });
  const reply = codex.event("agent_message", { message: "Done." });
  const turns = await read([codex.meta(), ...codex.task("Go"), reply, count(110), count(110), count(220)], all);
  expect(totalUsage(turns)).toEqual({ input: 120, cacheRead: 80, cacheWrite: 0, output: 20 });
});

test.each(["claude-code", "codex", "copilot-cli", "gemini-cli", "opencode"])(
  "%s: a recording has its tokens, changes and durations, but only if they are asked for",
  async (format) => {
    const path = fixture(`${format}/bounce.${format === "opencode" ? "json" : "jsonl"}`);
    const turns = await turnsOf(path, all);
    expect(totalUsage(turns).output).toBeGreaterThan(0);
    const { patch, replacements } = turns.flatMap((turn) => ofType(turn, "edit"))[0].files[0];
    expect(patch ?? replacements[0].old).toContain("a - b");
    expect(turns.flatMap(commandsOf)[0].durationMs).toBeTypeOf("number");
    expect(JSON.stringify(await turnsOf(path))).not.toMatch(/"(?:usage|replacements|durationMs|todos)":/);
  },
);

test("a to-do list that is changed item by item is whole in the last turn", async () => {
  const create = (id, subject) => [use(id, "TaskCreate", { subject }), result(id, `Task #${id} created`)];
  const finish = [use("u", "TaskUpdate", { taskId: "1", status: "completed" }), result("u", "Updated")];
  const start = user("Plan", { gitBranch: "fix", version: "2.1.0" });
  const turns = await read([start, ...create("1", "Fix"), ...create("2", "Test"), user("Go"), ...finish], all);
  expect(turns).toMatchObject([
    { branch: "fix", agentVersion: "2.1.0", todos: [{ status: "pending" }, { status: "pending" }] },
    {
      todos: [
        { text: "Fix", status: "completed" },
        { text: "Test", status: "pending" },
      ],
    },
  ]);
});

test("an unknown fact is refused", async () => {
  await expect(openTranscript(fixture("pi/edges.jsonl"), { include: ["cost"] })).rejects.toThrow("a list of usage");
});

test("Markdown shows commands, diffs and tokens, and no output can close its fence", async () => {
  const edit = use("e", "Edit", { file_path: "sum.js", old_string: "a - b", new_string: "a + b" });
  const records = [user("Fix\n# it"), bash("a", "cat a.md"), result("a", "```\n# Title"), costing(edit, "m", 1234)];
  const text = renderMarkdown((await read(records, all))[0]);
  expect(text).toContain("> Fix\n> # it");
  expect(text).toContain("```sh\ncat a.md\n```\n\n````\n```\n# Title\n````");
  expect(text).toContain("```diff\n-a - b\n+a + b\n```");
  expect(text).toContain("21 in (20 cached), 1,234 out");
});
