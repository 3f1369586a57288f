import assert from "node:assert/strict";
import { isFields, parseJson } from "../json.ts";
import type { Turn, Usage } from "../model.ts";
import { totalUsage } from "../usage.ts";
import { assertWellFormed } from "./invariants.ts";
import type { Trial } from "./trial.ts";

const UNKNOWN_RECORD = '{"type":"a-record-from-a-later-version","value":1}';
const CUTS = 24;
const EXTRA_FIELDS = ["usage", "patch", "replacements", "content", "todos", "durationMs"];

const linesOf = (bytes: Buffer) => bytes.toString().trimEnd().split(/\r?\n/);

const without = (keys: string[], turns: Turn[]): unknown =>
  JSON.parse(JSON.stringify(turns, (key, value) => (keys.includes(key) ? undefined : value)));

export function isJsonLines(bytes: Buffer): boolean {
  const lines = linesOf(bytes).filter(Boolean);
  return lines.length > 1 && lines.every((line) => isFields(parseJson(line.trim())));
}

/** What is known of a sample from elsewhere. */
export interface Expected {
  /** Its real prompts, in order. */
  prompts?: string[];
  /** The main agent's tokens over those turns. Only the amounts that are given are compared. */
  usage?: Partial<Usage>;
}

export async function readsSample({ format, bytes, read }: Trial, { prompts, usage }: Expected): Promise<void> {
  const { format: detected, turns, problems } = await read(bytes);
  assert.equal(detected, format.name, "The sample was detected as another format.");
  assert.deepEqual(problems, [], "Records of the sample were skipped.");
  assert.ok(turns.length > 0, "The sample gave no turns.");
  assertWellFormed(turns);
  const found = turns.map((turn) => turn.prompt);
  if (prompts) assert.deepEqual(found, prompts);
  const total = totalUsage(turns);
  assert.deepEqual(total, { ...total, ...usage }, "The tokens differ. Is each request counted once?");
  const plain = await read(bytes, { include: [] });
  const message = "Asking for further facts changed the turns themselves.";
  assert.deepEqual(without(EXTRA_FIELDS, turns), without(EXTRA_FIELDS, plain.turns), message);
}

export async function declinesOtherFiles({ read }: Trial): Promise<void> {
  for (const content of ["Some notes.\n", '{"name":"demo","version":"1.0.0"}\n', `${UNKNOWN_RECORD}\n`]) {
    await assert.rejects(read(content), { code: "unknown_format" }, `detect() accepted ${content}`);
  }
}

/** A check that the changed copy gives the sample's turns, with that many problems. */
const sameTurns =
  (change: (lines: string[]) => string, problemCount = 0) =>
  async ({ bytes, read }: Trial): Promise<void> => {
    const clean = await read(bytes);
    const changed = await read(change(linesOf(bytes)));
    const ignored = problemCount > 0 ? ["position", "damaged"] : ["position"];
    assert.deepEqual(without(ignored, changed.turns), without(ignored, clean.turns));
    assert.equal(changed.problems.length, problemCount, `Problems: ${JSON.stringify(changed.problems)}`);
  };

/** These checks apply to a transcript in any text format. */
export const textChecks = {
  "ignores CRLF line endings": sameTurns((lines) => `${lines.join("\r\n")}\r\n`),
  "ignores a byte-order mark": sameTurns((lines) => `\ufeff${lines.join("\n").trimStart()}\n`),
};

export const jsonLinesChecks = {
  "ignores blank lines": sameTurns((lines) => `\n${lines.join("\n\n \n")}\n\n`),
  "ignores unknown records": sameTurns((lines) => ["", ...lines, ""].join(`\n${UNKNOWN_RECORD}\n`)),
  "ignores a torn last line": sameTurns((lines) => `${lines.join("\n")}\n${lines.at(-1)?.slice(0, -1)}`),
  "skips and reports a damaged line": sameTurns((lines) => lines.toSpliced(lines.length >> 1, 0, '{"da').join("\n"), 1),
};

export async function survivesTruncation({ bytes, read }: Trial, seed: number): Promise<void> {
  const firstContent = bytes.findIndex((byte) => byte > 0x20 && byte < 0x7f);
  let state = seed >>> 0;
  for (let cut = 0; cut < CUTS; cut++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const length = firstContent + 1 + Math.floor((state / 2 ** 32) * (bytes.length - firstContent));
    try {
      assertWellFormed((await read(bytes.subarray(0, length), { named: true })).turns);
    } catch (cause) {
      throw new Error(`Reading failed with the sample cut at byte ${length} (seed ${seed}).`, { cause });
    }
  }
}
