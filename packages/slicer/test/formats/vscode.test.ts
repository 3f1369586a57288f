import { expect, test } from "vitest";
import { fixture, promptsOf, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const transcript = () => turnsOf(fixture("vscode/session.jsonl"), { include: "all" });

test("a transcript's calls count once, and claim no result that it does not show", async () => {
  const [copied, turn] = await transcript();
  expect(outline(copied)).toEqual(["read read_file", "assistant: It subtracts."]);
  expect(outline(turn)).toEqual([
    "read manage_todo_list",
    "update /p/sum.js unknown",
    "create /p/new.txt applied",
    "$ npm test => null",
    "$ rm -r build => stopped",
    "assistant: Done.",
    "assistant: Really done.",
  ]);
  expect(turn).toMatchObject({ sessionId: "s1", agentVersion: "0.47.0", finalMessage: "Really done." });
  expect(turn.todos).toEqual([{ text: "Fix sum", status: "in_progress" }]);
});

test("a subagent's task is no prompt, and its work goes under its call", async () => {
  const turns = await transcript();
  expect(promptsOf(turns)).toEqual(["What is wrong?", "Fix the sum.", "Delegate."]);
  expect(turns[2].events).toMatchObject([
    { name: "runSubagent", subagent: { events: [{ type: "edit" }, { text: "Wrote the notes." }] } },
    { text: "Delegated." },
  ]);
});
