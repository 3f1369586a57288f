import { appendFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Bookmark, openTranscript } from "../src/index.ts";
import { claude, codex, fileOf, fixtureText, jsonl, promptsOf, turnsOf } from "./support.ts";

const { user, say } = claude;
const exchanges = (...prompts) => jsonl(prompts.flatMap((prompt) => [user(prompt), say("Done.")]));
const stored = (bookmark) => JSON.parse(JSON.stringify(bookmark));

test.each([
  "claude-code/compact",
  "codex/bounce",
  "copilot-cli/bounce",
  "gemini-cli/bounce",
  "pi/edges",
  "droid/edges",
])("%s: the updates of a file that grows in torn pieces add up to its turns", async (name) => {
  const bytes = Buffer.from(fixtureText(`${name}.jsonl`).repeat(3));
  const step = Math.ceil(bytes.length / 13);
  const path = fileOf(bytes.subarray(0, step));
  const known = [];
  let bookmark: Bookmark | undefined;
  for (let end = step; end < bytes.length + step; end += step) {
    const update = await (await openTranscript(path, { include: "all" })).since(bookmark);
    known.splice(update.index, Infinity, ...update.turns);
    bookmark = stored(update.bookmark);
    appendFileSync(path, bytes.subarray(end, end + step));
  }
  expect(known).toEqual(await turnsOf(path, { include: "all" }));
});

test("an update has only what changed, and earlier turns are not read again", async () => {
  const text = exchanges("a", "b", "c", "d", "e", "f");
  const path = fileOf(text);
  const problems = [];
  const transcript = await openTranscript(path, { onProblem: (problem) => problems.push(problem) });
  const { bookmark } = await transcript.since();
  expect(await transcript.since(bookmark)).toMatchObject({ index: 6, turns: [] });
  writeFileSync(path, text.replace('{"type":"assistant"', '?"type":"assistant"') + exchanges("g"));
  expect(await transcript.since(bookmark)).toMatchObject({ index: 6, turns: [{ prompt: "g" }] });
  expect(problems).toEqual([]);
});

test("a rewind past the bookmark, or another file in its place, starts again", async () => {
  const task = (prompt) => [...codex.task(prompt, prompt), codex.done];
  const path = fileOf(jsonl([codex.meta(), ...[..."abcdef"].flatMap(task)]));
  const transcript = await openTranscript(path);
  const { bookmark } = await transcript.since();
  appendFileSync(path, jsonl([codex.event("thread_rolled_back", { num_turns: 5 }), ...task("g")]));
  expect(await transcript.since(bookmark)).toMatchObject({ index: 0, turns: [{ prompt: "a" }, { prompt: "g" }] });
  writeFileSync(path, jsonl([codex.meta(), ...task("z")]));
  expect(await transcript.since(bookmark)).toMatchObject({ index: 0, turns: [{ prompt: "z" }] });
  await expect(transcript.since({ offset: 3 })).rejects.toThrow("not a bookmark");
});

test("following gives an update for each change, until it is aborted", async () => {
  const path = fileOf(exchanges("a"));
  const stop = new AbortController();
  const seen = [];
  for await (const { index, turns } of (await openTranscript(path)).follow({ signal: stop.signal, intervalMs: 5 })) {
    seen.push([index, ...promptsOf(turns)]);
    if (seen.length === 1) appendFileSync(path, exchanges("b"));
    else stop.abort();
  }
  expect(seen).toEqual([
    [0, "a"],
    [1, "b"],
  ]);
});
