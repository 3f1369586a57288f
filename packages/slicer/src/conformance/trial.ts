import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Problem } from "../errors.ts";
import type { Format } from "../format.ts";
import type { Turn } from "../model.ts";
import { type OpenOptions, openTranscript } from "../open.ts";

export interface ReadResult {
  format: string;
  turns: Turn[];
  problems: Problem[];
}

interface ReadOptions extends Pick<OpenOptions, "include"> {
  /** The format is named, and not detected. */
  named?: boolean;
}

/** A sample, and the means to read changed copies of it. */
export interface Trial {
  format: Format;
  bytes: Buffer;
  /** Reads the content from the start, and asserts that reading it from the end agrees. */
  read(content: Buffer | string, options?: ReadOptions): Promise<ReadResult>;
}

async function readBothWays(
  path: string,
  format: Format,
  { named, include = "all" }: ReadOptions = {},
): Promise<ReadResult> {
  const problems: Problem[] = [];
  const options = { formats: [format], format: named ? format.name : undefined, include };
  const transcript = await openTranscript(path, { ...options, onProblem: (problem) => problems.push(problem) });
  const turns: Turn[] = [];
  for await (const turn of transcript.turns()) turns.push(turn);
  const fromEnd = await openTranscript(path, options);
  for (const count of new Set([1, 2, 3, turns.length + 1])) {
    const message = `The last ${count} turn(s) differ when read from the end. Does state carry over a boundary?`;
    assert.deepEqual(await fromEnd.lastTurns(count), turns.slice(-count), message);
  }
  return { format: transcript.format, turns, problems };
}

/** Every copy has the same path and the sample's own name, since a format may take details from those. */
export async function withTrial(format: Format, sample: string, use: (trial: Trial) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "slicer-conformance-"));
  const path = join(folder, basename(sample));
  try {
    await use({
      format,
      bytes: await readFile(sample),
      async read(content, options) {
        await writeFile(path, content);
        return readBothWays(path, format, options);
      },
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
