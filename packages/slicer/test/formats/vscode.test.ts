import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { listSessions, openTranscript } from "../../src/index.ts";
import { commandsOf, fileOf, fixture, fixtureText, jsonl, promptsOf, turnsOf } from "../support.ts";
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

const chat = async (options?) => {
  const transcript = await openTranscript(fixture("vscode-chat/session.jsonl"), { include: "all" });
  return transcript.lastTurns(9, options);
};

test("a stored chat has each call's result", async () => {
  const [turn] = await chat();
  expect(outline(turn)).toEqual([
    ...["assistant: Looking.", "$ npm test => 1", "update /p/sum.js failed", "update /p/sum.js applied"],
    ...["$ npm test => 0", "$ rm -r build => stopped", "assistant: Fixed."],
  ]);
  expect(commandsOf(turn)[0]).toMatchObject({ output: "1 failed\n", durationMs: 1200 });
  expect(turn).toMatchObject({ sessionId: "s1", model: "gpt-5", usage: [{ input: 900, output: 30 }] });
});

test("a request that was taken back is rewound, and a cancelled one is read from what was shown", async () => {
  const turns = await chat({ rewound: true });
  expect(turns.map(({ prompt, rewound }) => [prompt, rewound])).toEqual([
    ["Fix the sum.", undefined],
    ["Undo it.", true],
    ["Add notes.", undefined],
  ]);
  expect(outline(turns[2])).toEqual([
    "assistant: See sum.js first.",
    "write /p/notes.txt applied",
    "$ sleep 9 => null",
  ]);
  expect(turns[2].interrupted).toBe(true);
});

test("an exported chat is read, and no change in a log reaches a prototype", async () => {
  const requests = [{ requestId: "r", message: { text: "Hi" }, response: [{ value: "Hello" }] }];
  const state = { responderUsername: "GitHub Copilot", requests };
  const paths = [
    ["__proto__", "polluted"],
    ["constructor", "prototype", "polluted"],
    ["requests", "length"],
  ];
  const log = jsonl([{ kind: 0, v: state }, ...paths.map((k) => ({ kind: 1, k, v: 0 }))]);
  for (const text of [JSON.stringify(state, null, 2), log]) {
    expect(await turnsOf(fileOf(text))).toMatchObject([{ prompt: "Hi", finalMessage: "Hello" }]);
  }
  expect({}.polluted).toBeUndefined();
});

test("a folder's sessions are listed once each, as the chat where there is one", async () => {
  const storage = (name) => `.config/Code/User/workspaceStorage/${name}`;
  const home = tempDir({
    [`${storage("a")}/workspace.json`]: '{"folder":"file:///my%20app"}',
    [`${storage("a")}/chatSessions/s1.jsonl`]: fixtureText("vscode-chat/session.jsonl"),
    [`${storage("a")}/GitHub.copilot-chat/transcripts/s1.jsonl`]: fixtureText("vscode/session.jsonl"),
    [`${storage("a")}/GitHub.copilot-chat/transcripts/s2.jsonl`]: fixtureText("vscode/session.jsonl"),
    [`${storage("b")}/workspace.json`]: '{"folder":"file:///other"}',
    [`${storage("b")}/chatSessions/s3.jsonl`]: fixtureText("vscode-chat/session.jsonl"),
  });
  const listed = await listSessions({ folder: "/my app", env: { HOME: home } });
  expect(listed.toSorted((a, b) => a.format.localeCompare(b.format))).toMatchObject([
    { format: "vscode", path: expect.stringMatching(/s2\.jsonl$/), title: "What is wrong?", cwd: "/my app" },
    { format: "vscode-chat", id: "s1", title: "Sums", cwd: "/my app", startedAt: "2026-05-11T10:00:00.000Z" },
  ]);
  for (const { path } of listed) expect((await turnsOf(path))[0].cwd).toBe("/my app");
});
