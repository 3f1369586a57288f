import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { defineFormat, openTranscript, TranscriptError } from "../src/index.ts";
import { MAX_RECORD_BYTES } from "../src/io/lines.ts";
import { claude, fileOf, fixture, fixtureText, jsonl, promptsOf, read, turnsOf } from "./support.ts";

const { user, say } = claude;

function pipe() {
  const path = join(tempDir(), "pipe");
  execFileSync("mkfifo", [path]);
  return path;
}

test.each([
  ["not_found", () => join(tempDir(), "no\nsuch#file")],
  ["unreadable", () => "x".repeat(5000)],
  ["not_a_file", () => tempDir()],
  ["not_a_file", pipe],
  ["empty", () => fileOf("\ufeff \n")],
  ["binary", () => fileOf(new Uint8Array([0x1f, 0x8b, 0, 1]))],
  ["binary", () => fileOf(Buffer.from(`\ufeff${jsonl([user("Go")])}`, "utf16le"))],
  ["unknown_format", () => fileOf({ messages: [{ role: "user", content: "Hi" }] })],
])("%s is an error with a remedy", async (code, path) => {
  const error = await openTranscript(path()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TranscriptError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(/^.+$/), remedy: expect.stringMatching(/\w/) });
});

test("an unknown format name lists the known ones", async () => {
  await expect(openTranscript(fixture("codex/edges.jsonl"), { format: "codecs" })).rejects.toMatchObject({
    code: "unknown_format_name",
    remedy: expect.stringContaining("codex"),
  });
});

test.each([
  [undefined, "not an object"],
  [{ name: "My Format" }, "lower-case"],
  [{ name: "a", kind: "xml" }, "json-lines"],
  [{ name: "a", kind: "document", detect() {} }, "no read method"],
  [{ name: "a", kind: "document", readOnlyTools: "read_file" }, "must be a list of names"],
])("the invalid plugin %j is refused", (format, message) => {
  expect(() => defineFormat(format)).toThrow(message);
});

test("a plugin is tried first, and only where it is passed", async () => {
  const plugin = { name: "mine", kind: "document", detect: () => true, read: (writer) => writer.prompt("Mine") };
  const path = fixture("codex/edges.jsonl");
  expect(promptsOf(await turnsOf(path, { formats: [plugin] }))).toEqual(["Mine"]);
  expect((await openTranscript(path)).format).toBe("codex");
});

test("lastTurns takes any whole number, and sees what was appended", async () => {
  const path = fileOf(jsonl([user("One")]), "a#b");
  const transcript = await openTranscript(path);
  appendFileSync(path, jsonl([user("Two")]));
  expect(await transcript.lastTurns(0)).toEqual([]);
  expect(promptsOf(await transcript.lastTurns(Infinity))).toEqual(["One", "Two"]);
  await expect(transcript.lastTurns(-1)).rejects.toThrow(RangeError);
});

test.each([
  ["claude-code/bounce.jsonl"],
  ["codex/bounce.jsonl"],
  ["copilot-cli/bounce.jsonl"],
  ["cursor/session.jsonl"],
])("the last turn of %s is found without reading earlier ones", async (name) => {
  const [header, ...rest] = fixtureText(name).split("\n");
  const problems = [];
  const path = fileOf([header, "damaged", ...rest].join("\n"));
  const transcript = await openTranscript(path, { onProblem: (problem) => problems.push(problem) });
  expect(await transcript.lastTurns(1)).toHaveLength(1);
  expect(problems).toEqual([]);
  await transcript.lastTurns(9);
  expect(problems).toMatchObject([{ path, offset: Buffer.byteLength(header) + 1 }]);
});

test("a record over the limit is skipped and reported, and a screenshot is not", async () => {
  const opening = jsonl([user([{ type: "image", data: "A".repeat(5e6) }, { text: "Look" }])]);
  const path = fileOf(opening + jsonl([say("A".repeat(MAX_RECORD_BYTES)), say("Done.")]));
  const problems = [];
  const turns = await turnsOf(path, { onProblem: (problem) => problems.push(problem) });
  expect(turns).toMatchObject([{ prompt: "Look", events: [{ text: "Done." }] }]);
  expect(problems).toMatchObject([{ offset: opening.length, message: expect.stringContaining("32 MB") }]);
});

test("times are given in UTC, and one that is no time is unknown", async () => {
  const turns = await read(["2026-01-01 05:30:00+05:30", "soon"].map((timestamp) => user("Go", { timestamp })));
  expect(turns.map(({ startedAt }) => startedAt)).toEqual(["2026-01-01T00:00:00.000Z", undefined]);
});

test("a document keeps its whole messages when one is damaged and the end is missing", async () => {
  const text = fixtureText("gemini-cli/document.json").replace('"One test fails."', "oops").slice(0, -30);
  const problems = [];
  const turns = await turnsOf(fileOf(text), { onProblem: (problem) => problems.push(problem) });
  expect(turns).toMatchObject([{ sessionId: "s", events: [{ exitCode: 1 }] }, { prompt: "Thanks" }]);
  expect(problems).toHaveLength(2);
});

test("lines of any length and script are read alike from both ends, at their true offsets", async () => {
  const length = fc.oneof(fc.nat(40), fc.integer({ min: 21_780, max: 21_850 }), fc.nat(70_000));
  const property = fc.asyncProperty(fc.array(length, { minLength: 1, maxLength: 7 }), async (lengths) => {
    const records = lengths.map((size, index) => user(`${index}${"語".repeat(size)}`));
    const offsets = records.map((_, index) => Buffer.byteLength(jsonl(records.slice(0, index))));
    const turns = await read(records);
    expect(promptsOf(turns)).toEqual(records.map(({ message }) => message.content));
    expect(turns.map(({ position }) => position.offset)).toEqual(offsets);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

const lineFormats = ["claude-code", "codex", "copilot-cli", "gemini-cli"];

test.each(lineFormats)("%s records in any order, cut anywhere, read alike from both ends", async (format) => {
  const [header, ...lines] = ["bounce", "edges", "interrupt", "subagent"]
    .flatMap((name) => fixtureText(`${format}/${name}.jsonl`).split("\n"))
    .filter((line) => line.length < 1500);
  const path = fileOf("");
  const picks = fc.array(fc.constantFrom(...lines), { minLength: 30, maxLength: 200, size: "max" });
  const property = fc.asyncProperty(picks, fc.nat(2000), async (picked, cut) => {
    const bytes = Buffer.from([header, ...picked].join("\n"));
    writeFileSync(path, bytes.subarray(0, bytes.length - cut));
    await turnsOf(path, { format });
  });
  await fc.assert(property, { seed: 11, numRuns: 40, endOnFailure: true });
});

test.each(["gemini-cli/document.json", "aider/history.md"])("%s can be cut at every byte", async (name) => {
  const bytes = readFileSync(fixture(name));
  const path = fileOf(bytes);
  const transcript = await openTranscript(path);
  const counts = [];
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(path, bytes.subarray(0, length));
    counts.push((await transcript.lastTurns(2)).length);
  }
  expect([counts[0], counts.at(-1)]).toEqual([0, 2]);
});

test("only the turn in which a record was skipped is marked as damaged", async () => {
  const path = fileOf(`${jsonl([user("One"), say("Done."), user("Two")])}{"type":"assis\n${jsonl([user("Three")])}`);
  const turns = await turnsOf(path, { onProblem() {} });
  expect(turns.map(({ damaged }) => damaged)).toEqual([undefined, true, undefined]);

  const document = fileOf(fixtureText("gemini-cli/document.json").replace('"One test fails."', "oops"));
  expect((await turnsOf(document, { onProblem() {} })).map(({ damaged }) => damaged)).toEqual([true, undefined]);
});

test("work whose prompt was lost is marked as damaged, and a whole turn after a bad first line is not", async () => {
  const afterBadLine = (records) => turnsOf(fileOf(`{"type":"us\n${jsonl(records)}`), { onProblem() {} });
  expect(await afterBadLine([say("Done.")])).toMatchObject([{ damaged: true }]);
  expect((await afterBadLine([user("Go"), say("Done.")]))[0].damaged).toBeUndefined();
});

test("an exit code too large to be exact is unknown", async () => {
  const [turn] = await read([user("Go"), claude.bash("a", "make"), claude.error("a", `Exit code ${"9".repeat(20)}`)]);
  expect(turn.events).toMatchObject([{ exitCode: null }]);
});
