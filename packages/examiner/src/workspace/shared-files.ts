// Somebody else may edit a file that the agent edits too. The texts of the agent's edits tell whose each hunk is.
import type { FileChange } from "@crossexamine/slicer";
import { readSnapshotFile, type Snapshot, withFiles } from "@crossexamine/verifier";

export type EditText = NonNullable<FileChange["text"]>;

const mostFiles = 50;
/** Comparing takes time that grows with the square of the number of lines that differ. */
const maxEditLength = 2000;

const hasWords = (line: string) => /[\p{L}\p{N}]/u.test(line);
const wordyOrAll = (lines: string[]) => (lines.some(hasWords) ? lines.filter(hasWords) : lines);

/** The lines without what a formatter may alter after an edit, and without the blank ones. */
const bare = (lines: string[]) => lines.flatMap((line) => line.replace(/[\s"'`;,()]/g, "") || line.trim() || []);

/** The lines of an edit, less those at both ends that only said where it goes. */
function linesChangedBy({ added, removed }: EditText): string[] {
  const [now, before] = [added.split("\n"), removed.split("\n")];
  for (const end of [0, -1]) {
    while (now.length > 0 && now.at(end) === before.at(end)) for (const lines of [now, before]) lines.splice(end, 1);
  }
  return bare([...now, ...before]);
}

/** An edit may replace part of a line, and a formatter may split one, so either text may lie within the other. */
function explains(edit: string[], hunk: string[]): boolean {
  const pieces = hunk.some(hasWords) ? wordyOrAll(edit) : edit;
  return wordyOrAll(hunk).some((line) => pieces.some((piece) => line.includes(piece) || piece.includes(line)));
}

/** `before`, with those hunks of `after` that none of the edits explains. */
async function withForeignHunks(before: string, after: string, texts: EditText[]): Promise<string> {
  const edits = texts.map(linesChangedBy);
  // An edit of blank lines alone cannot be found again, and bytes that are not UTF-8 would not survive.
  if (edits.some((lines) => lines.length === 0) || (before + after).includes("\uFFFD")) return before;
  const { structuredPatch } = await import("diff");
  const patch = structuredPatch("", "", before, after, "", "", { context: 0, maxEditLength });
  const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  for (const hunk of patch?.hunks.toReversed() ?? []) {
    const added = newLines.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newLines);
    const lines = bare([...added, ...oldLines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines)]);
    const isForeign = lines.length > 0 && !edits.some((edit) => explains(edit, lines));
    if (isForeign) oldLines.splice(hunk.oldStart - 1, hunk.oldLines, ...added);
  }
  return oldLines.join("");
}

/** `control`, with what others changed in the files to which the agent did nothing but make these edits. */
export async function withOthersEdits(
  control: Snapshot,
  subject: Snapshot,
  edits: ReadonlyMap<string, EditText[]>,
): Promise<{ control: Snapshot; shared: string[] }> {
  const texts: Record<string, string> = {};
  for (const [path, own] of [...edits].slice(0, mostFiles)) {
    const [before, after] = await Promise.all([readSnapshotFile(control, path), readSnapshotFile(subject, path)]);
    if (!before || !after) continue;
    const text = await withForeignHunks(before, after, own);
    if (text !== before) texts[path] = text;
  }
  const shared = Object.keys(texts);
  return { control: shared.length > 0 ? await withFiles(control, texts) : control, shared };
}
