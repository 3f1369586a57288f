import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Case } from "@crossexamine/core";
import { examineEachTurn } from "@crossexamine/examiner";
import { flattenEvents, openTranscript, renderTurn, TranscriptError } from "@crossexamine/slicer";
import { readEvent } from "@crossexamine/supervisor/events";
import { tempDir } from "@crossexamine/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { assertWellFormed } from "../../packages/slicer/src/conformance/invariants.ts";
import { claude, codex } from "../../packages/slicer/test/support.ts";
import { ownWords } from "../../packages/supervisor/src/commit/message.ts";
import { damaged, jsonLines, oneOf, place, recordsOf, reshaped, samplesIn } from "./damage.ts";
import { forAll, unlessRefused } from "./for-all.ts";

const fixtures = (format, name) => samplesIn(`packages/slicer/test/fixtures/${format}`, name);
const lines = (format) => {
  const samples = fixtures(format, /\.jsonl$/);
  return fc.oneof(damaged(samples), reshaped(samples.map(recordsOf)).map(jsonLines));
};
const documents = (format) => {
  const samples = fixtures(format, /\.json$/);
  const values = samples.map((text) => JSON.parse(text.slice(text.search(/[{[]/))));
  return fc.oneof(
    damaged(samples),
    reshaped(values).map((value) => JSON.stringify(value)),
  );
};

function opener() {
  const path = join(tempDir(), "session");
  return (text, options?) => {
    writeFileSync(path, text);
    return openTranscript(path, options);
  };
}

test.each([
  ["claude-code", lines],
  ["codex", lines],
  ["copilot-cli", lines],
  ["cursor", lines],
  ["gemini-cli", lines],
  ["gemini-cli", documents],
  ["opencode", documents],
  ...["qwen-code", "pi", "vscode", "vscode-chat", "droid"].map((format) => [format, lines]),
  ...["goose", "cline", "openhands", "atif"].map((format) => [format, documents]),
  ["aider", (format) => damaged(fixtures(format), ["#### ", "> ", "> Applied edit to ", "> Running "])],
])("a damaged transcript of %s gives sound turns or a TranscriptError (%#)", (format, texts) => {
  const open = opener();
  return forAll(15, texts(format), async (text) => {
    const transcript = await unlessRefused(TranscriptError, () => open(text, { format }));
    if (!transcript) return;
    const turns = [];
    for await (const turn of transcript.turns()) turns.push(turn);
    assertWellFormed(turns);
    for (const { position } of turns.flatMap((turn) => [turn, ...flattenEvents(turn.events)])) {
      expect(position.offset >= 0 && position.offset <= Buffer.byteLength(text)).toBe(true);
    }
    expect(await transcript.lastTurns(1)).toEqual(turns.slice(-1));
    for (const turn of turns) expect(renderTurn(turn, { budget: 500 }).length).toBeLessThanOrEqual(500);
    for (const found of (await examineEachTurn(transcript)).cases) Case.parse(found);
  });
});

const [red, green] = ["fail", "pass"].map(
  (end) => samplesIn("packages/ecosystems/test/fixtures/output", RegExp(`^jest-${end}`))[0],
);
const runs = [
  ["npm test", 1, red],
  ["npm test", 0, green],
  ["sed -i s/a/b/ a.js", 0, ""],
  ["git commit -m x", 1, "husky - pre-commit script failed (code 1)"],
  ["git commit -m x", 0, "[main abc1234] x\n 1 file changed"],
  ["git push", 1, " ! [rejected] main -> main (fetch first)\nerror: failed to push some refs"],
  ["git push", 0, "   abc1234..def5678  main -> main"],
  ["touch a.js", 0, ""],
  ["rm a.js", 0, ""],
];
const claims = "All tests pass. I created `a.js`. I committed and pushed the change.";

const sessions = {
  "claude-code": (chosen) => [
    claude.user("Go"),
    ...chosen.flatMap(([command, code, output], id) => [
      claude.bash(`c${id}`, command),
      code ? claude.error(`c${id}`, `Exit code ${code}\n${output}`) : claude.result(`c${id}`, output),
    ]),
    claude.say(claims),
  ],
  codex: (chosen) => [
    codex.meta(),
    ...codex.task("Go", "t1", "danger-full-access"),
    ...chosen.flatMap(([cmd, code, output], id) => [
      codex.call(`c${id}`, "exec_command", { cmd }),
      codex.output(`c${id}`, `Wall time: 1 seconds\nProcess exited with code ${code}\nOutput:\n${output}`),
    ]),
    codex.response("message", { role: "assistant", content: [{ type: "output_text", text: claims }] }),
    codex.done,
  ],
};

test.each(Object.keys(sessions))("torn records of %s refute nothing that the whole ones do not", async (format) => {
  const open = opener();
  const refuted = async (text) => {
    const { cases } = await examineEachTurn(await open(text, { format }));
    return cases.filter(({ verdict }) => verdict === "refuted").map(({ claim }) => claim.kind);
  };
  expect(await refuted(jsonLines(sessions[format]([runs[0]])))).toEqual(["tests_pass"]);

  const session = fc.array(oneOf(runs), { minLength: 2, maxLength: 5 }).map(sessions[format]);
  await forAll(30, fc.tuple(session, fc.array(place, { minLength: 1, maxLength: 3 })), async ([records, places]) => {
    const isTorn = (index) => places.some((at) => at % records.length === index);
    const torn = records.map((record, index) => `${JSON.stringify(record).slice(0, isTorn(index) ? -2 : undefined)}\n`);
    expect(await refuted(jsonLines(records))).toEqual(expect.arrayContaining(await refuted(torn.join(""))));
  });
});

function eventIn(payload) {
  try {
    return readEvent(payload, undefined);
  } catch (error) {
    expect(error.message).toMatch(/^The payload (?:names no|is not a JSON object)/);
  }
}

test("a hook's payload of any shape gives a sound event, none, or a plain reason", () => {
  const payloads = samplesIn("apps/hook/test/fixtures", /(?:start|stop)\.json$/).map((text) => JSON.parse(text));
  return forAll(150, reshaped(payloads), (payload) => {
    const event = eventIn(payload);
    if (!event) return;
    expect(event).toMatchObject({ session: expect.stringMatching(/./), cwd: expect.stringMatching(/./) });
    for (const field of ["prompt", "message", "response", "transcript"])
      expect(event[field] ?? "").toBeTypeOf("string");
  });
});

test("what is left of a commit message stands on its own lines", () => {
  const message = `Revert "Fix"\n\nTests pass.\n# Comment\n# ${"-".repeat(24)} >8 ${"-".repeat(24)}\n+All pass\n`;
  return forAll(100, damaged([message], ["Merge branch ", "* main:", "\n#"]), (text) => {
    const written = text.split(/\r?\n/);
    for (const [index, line] of ownWords(text, "#").split("\n").entries()) expect(["", written[index]]).toContain(line);
  });
});
