import { detoursTaken } from "./branches.ts";
import { feedLines, type LineFormat, logFor } from "./feed.ts";
import { glimpseOf } from "./io/glimpse.ts";
import { includes, type OpenFile } from "./io/lines.ts";
import type { Turn } from "./model.ts";
import type { Source } from "./source.ts";

/** A marker is made for every read, and what it needs stands in a file's outermost records. */
const MARKER_LINES = 16;

/** A rewind comes after the turns that it takes back, so a file that has one is read twice. */
async function takenBack(format: LineFormat, source: Source, file: OpenFile, offset: number): Promise<Set<number>> {
  if (!format.rewindMark || !(await includes(file, format.rewindMark, offset))) return new Set();
  const quiet: Source = { ...source, extras: new Set(), onProblem() {} };
  const log = logFor(quiet, offset);
  for await (const _turns of feedLines(format, quiet, file, offset, log));
  return log.rewound;
}

/** Looks ahead from `offset`, and gives the function that marks each turn from there on as rewound or inherited. */
export async function markerFrom(source: Source, file: OpenFile, offset: number): Promise<(turn: Turn) => void> {
  const { format } = source;
  const byFormat = await format.marker?.(await glimpseOf(source.path, file, MARKER_LINES));
  const counted = format.kind === "document" ? undefined : await takenBack(format, source, file, offset);
  const detours = format.kind === "json-lines" && format.links ? await detoursTaken(file, offset, format.links) : [];
  let next = 0;
  return (turn) => {
    const at = turn.position.offset;
    while ((detours[next]?.child ?? Infinity) <= at) next++;
    const { rewound, inherited } = byFormat?.(turn) ?? {};
    if (rewound || counted?.has(at) || (detours[next]?.parent ?? Infinity) < at) turn.rewound = true;
    if (inherited) turn.inherited = true;
  };
}
