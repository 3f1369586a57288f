import { execFileSync } from "node:child_process";
import { createReadStream, utimesSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { findTranscripts, listSessions, parseTranscript } from "../src/index.ts";
import { claude, codex, fixture, fixtureText, jsonl, turnsOf } from "./support.ts";

const turnsIn = async (content) => (await parseTranscript(content)).lastTurns(99);

test.each(["claude-code/bounce.jsonl", "opencode/bounce.json", "aider/history.md"])(
  "%s reads alike as a string, bytes and a stream",
  async (name) => {
    const stream = () => createReadStream(fixture(name), { highWaterMark: 999 });
    const expected = (await turnsOf(fixture(name))).map(({ prompt, finalMessage }) => ({ prompt, finalMessage }));
    const parsed = await turnsIn(fixtureText(name));
    expect(parsed).toMatchObject(expected);
    for (const content of [Buffer.from(fixtureText(name)), stream(), Readable.toWeb(stream())]) {
      expect(await turnsIn(content)).toEqual(parsed);
    }
  },
);

test("content that is no transcript is refused by its name", async () => {
  await expect(parseTranscript("Notes\n", { name: "upload" })).rejects.toThrow("upload is not a transcript");
  await expect(parseTranscript({})).rejects.toThrow("must be a string");
});

test("sessions of all folders and agents are listed with their details, newest first", async () => {
  const timestamp = "2026-01-02T03:04:05.000Z";
  const opening = jsonl([claude.user("Fix\nthe sum.", { cwd: "/a", sessionId: "one", timestamp })]);
  const files = {
    // The damage in the middle would be reported if it were read.
    ".claude/projects/-a/one.jsonl": `${opening}${`${"?".repeat(999)}\n`.repeat(400)}${jsonl([{ type: "custom-title", customTitle: "Sums" }])}`,
    ".claude/projects/-a/two.jsonl": opening,
    ".codex/sessions/2026/01/02/rollout-s.jsonl": jsonl([codex.meta({ cwd: "/b", timestamp }), ...codex.task("Hello")]),
  };
  const home = tempDir(files);
  for (const [index, name] of Object.keys(files).entries()) utimesSync(join(home, name), 9 - index, 9 - index);
  const list = (options) => listSessions({ env: { HOME: home }, onProblem: expect.unreachable, ...options });

  expect(await list()).toMatchObject([
    { format: "claude-code", id: "one", title: "Sums", cwd: "/a", startedAt: timestamp, modifiedAt: new Date(9000) },
    { title: "Fix the sum." },
    { format: "codex", id: "s", title: "Hello", cwd: "/b", startedAt: timestamp },
  ]);
  expect(await list({ folder: "/b" })).toMatchObject([{ title: "Hello" }]);
  expect(await list({ format: "claude-code", limit: 1 })).toMatchObject([{ title: "Sums" }]);
  await expect(list({ format: "none" })).rejects.toMatchObject({ code: "unknown_format_name" });
});

test("a rollout that Codex has compressed is found, listed and read, also by its old name", async (context) => {
  requireTools(context, "zstd");
  const name = ".codex/sessions/2026/01/02/rollout-s.jsonl";
  const env = { HOME: tempDir({ [name]: fixtureText("codex/bounce.jsonl") }) };
  const path = join(env.HOME, name);
  const turns = await turnsOf(path);
  execFileSync("zstd", ["--quiet", "--rm", path]);

  expect(await findTranscripts("/home/dev", { env })).toMatchObject([{ path: `${path}.zst` }]);
  expect(await listSessions({ env })).toMatchObject([{ title: turns[0].prompt }]);
  expect([await turnsOf(`${path}.zst`), await turnsOf(path)]).toEqual([turns, turns]);
});
