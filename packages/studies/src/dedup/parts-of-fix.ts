import { readSnapshotFile } from "@crossexamine/verifier";
import { type Hunk, hunksBetween } from "../shared/edits.ts";
import type { Subject } from "../shared/subject.ts";

const mostParts = 12;

/** Lines that were replaced one for one may each repair something else. */
function byLine(hunk: Hunk): Hunk[] {
  const { base, head } = hunk;
  if (base.lines.length !== head.lines.length) return [hunk];
  const lineOf = ({ start, lines }: Hunk["base"], n: number) => ({ start: start + n, lines: lines.slice(n, n + 1) });
  return head.lines.map((_, n) => ({ base: lineOf(base, n), head: lineOf(head, n) }));
}

function undone(text: string, hunks: Hunk[]): string {
  const lines = text.split("\n");
  for (const { base, head } of hunks.toReversed()) lines.splice(head.start - 1, head.lines.length, ...base.lines);
  return lines.join("\n");
}

/** For each part of the fix, the files that take that part alone back. A large fix has several hunks to a part. */
export async function reversalsOf({ opening, buggy, fixed }: Subject): Promise<Record<string, string>[]> {
  const changes: { path: string; text: string; hunk: Hunk }[] = [];
  for (const { path } of opening.change.files.filter(({ kind }) => kind !== "inert")) {
    const [before, text] = await Promise.all([readSnapshotFile(buggy, path), readSnapshotFile(fixed, path)]);
    if (before === undefined || text === undefined || text.includes("\0")) continue;
    for (const hunk of hunksBetween(before, text).flatMap(byLine)) changes.push({ path, text, hunk });
  }
  const size = Math.max(1, Math.ceil(changes.length / mostParts));
  return Array.from({ length: Math.ceil(changes.length / size) }, (_, n) => {
    const part = changes.slice(n * size, (n + 1) * size);
    const hunksIn = (path: string) => part.filter((each) => each.path === path).map(({ hunk }) => hunk);
    return Object.fromEntries(part.map(({ path, text }) => [path, undone(text, hunksIn(path))]));
  });
}
