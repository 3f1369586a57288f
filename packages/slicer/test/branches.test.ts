import { expect, test } from "vitest";
import { openTranscript } from "../src/index.ts";
import { claude, codex, fileOf, jsonl, promptsOf, read } from "./support.ts";

const { user, say, bash, result } = claude;
const node = (uuid, parentUuid, record) => ({ parentUuid, ...record, uuid });
const exchange = (name, parent) => [node(name, parent, user(name)), node(`${name}.`, name, say("Done."))];
const task = (prompt, id = prompt) => [...codex.task(prompt, id), codex.done];

/** The prompts that are given by default, and then every prompt with its mark. */
async function shown(records) {
  const transcript = await openTranscript(fileOf(jsonl(records)));
  const all = await transcript.lastTurns(99, { rewound: true, inherited: true });
  const marked = all.map(
    ({ prompt, rewound, inherited }) => prompt + (rewound ? " rewound" : inherited ? " copy" : ""),
  );
  return [promptsOf(await read(records)).join(), marked.join()];
}

test("turns that a later prompt leads around are rewound", async () => {
  const records = [exchange("a", null), exchange("b", "a."), exchange("c", "b."), exchange("d", "a.")].flat();
  expect(await shown(records)).toEqual(["a,d", "a,b rewound,c rewound,d"]);
});

test("going back to a branch that was left brings it back", async () => {
  const records = [exchange("a", null), exchange("b", "a."), exchange("c", "a."), exchange("d", "b.")].flat();
  expect(await shown(records)).toEqual(["a,b,d", "a,b,c rewound,d"]);
});

test("a late result or note of progress names an old parent, and rewinds nothing", async () => {
  const progress = { type: "progress", data: { type: "bash_progress" } };
  const late = [node("r", "call", result("x", "ok")), node("p", "call", progress)];
  const records = [node("a", null, user("a")), node("call", "a", bash("x", "make")), ...exchange("b", "call"), ...late];
  expect(await shown(records)).toEqual(["a,b", "a,b"]);
});

test("a prompt that quotes a tool result still rewinds", async () => {
  const quote = '{"tool_use_id":"x","role":"assistant"}';
  const records = [...exchange("a", null), ...exchange("b", "a."), node("c", "a.", user(quote))];
  expect(promptsOf(await read(records))).toEqual(["a", quote]);
});

const at = (second) => ({ timestamp: `2026-01-01T00:00:0${second}.000Z` });
const queued = (second) => ({ type: "queue-operation", operation: "enqueue", sessionId: "s", ...at(second) });

test.each([
  ["names its origin", [user("old", { forkedFrom: { sessionId: "p" } }), user("new")]],
  ["keeps the id of another session", [user("old", { sessionId: "p" }), user("new", { sessionId: "s" })]],
  ["is older than the file's first prompt", [queued(5), user("old", at(1)), user("new", at(6))]],
])("Claude Code: a turn that %s is inherited", async (_, records) => {
  expect(await shown(records)).toEqual(["new", "old copy,new"]);
});

test("a prompt queued near the end makes no copy of a very long first one", async () => {
  const long = "x".repeat(200_000);
  expect(await read([user(long, at(1)), queued(5), user("next", at(6))])).toHaveLength(2);
});

test("Codex: a rollback takes back the last turns that stood", async () => {
  const back = codex.event("thread_rolled_back", { num_turns: 1 });
  const records = [codex.meta(), ...task("a"), ...task("b"), ...task("c"), back, back, ...task("d")];
  expect(await shown(records)).toEqual(["a,d", "a,b rewound,c rewound,d"]);
});

test("Codex: a fork's tasks from before it began are inherited", async () => {
  const id = (time) => `0190000${time}-0000-7000-8000-000000000000`;
  const records = [codex.meta({ id: id(2), forked_from_id: id(0) }), ...task("old", id(1)), ...task("new", id(3))];
  expect(await shown(records)).toEqual(["new", "old copy,new"]);
});
