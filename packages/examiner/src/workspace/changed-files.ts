import type { Snapshot } from "@crossexamine/verifier";
import { openInBulk } from "@crossexamine/verifier/internal";

/** Two versions of a file. A line that only moved, or changed its indentation, is neither added nor removed. */
export interface ChangedFile {
  path: string;
  before: string | undefined;
  after: string | undefined;
  addedLines: string[];
  removedLines: string[];
}

const mostFiles = 200;

const linesOf = (text = "") => text.split("\n").flatMap((line) => line.trim() || []);

/** The lines of `text` that `other` does not have as often. */
function surplus(text: string | undefined, other: string | undefined): string[] {
  const available = new Map<string, number>();
  for (const line of linesOf(other)) available.set(line, (available.get(line) ?? 0) + 1);
  return linesOf(text).filter((line) => {
    const left = available.get(line) ?? 0;
    available.set(line, left - 1);
    return left <= 0;
  });
}

export async function readChangedFiles(paths: string[], from: Snapshot, to: Snapshot): Promise<ChangedFile[]> {
  const [earlier, now] = await Promise.all([openInBulk(from), openInBulk(to)]);
  async function read(path: string): Promise<ChangedFile> {
    const [before, after] = await Promise.all([earlier.read(path), now.read(path)]);
    return { path, before, after, addedLines: surplus(after, before), removedLines: surplus(before, after) };
  }
  return Promise.all(paths.slice(0, mostFiles).map(read));
}
