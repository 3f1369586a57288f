import type { Problem } from "./errors.ts";
import { feedDocument, feedLines, type LineFormat, logFor } from "./feed.ts";
import { using } from "./io/files.ts";
import { inMemory, type Line, linesBackward, type OpenFile, readBytes, upTo } from "./io/lines.ts";
import { jsonRecord } from "./io/records.ts";
import { markerFrom } from "./marks.ts";
import type { Turn } from "./model.ts";
import type { Source } from "./source.ts";

/** A file is gone through once to find rewinds and once for its turns. A small one is fetched only once for both. */
const SMALL_FILE_BYTES = 8 * 1024 * 1024;

/** Which turns are given besides those of the session's own conversation. */
export interface Selection {
  /** Those that the user took back, marked `rewound`. */
  rewound?: boolean;
  /** Those that were copied from another session, marked `inherited`. */
  inherited?: boolean;
  /** Every turn in the file. Nothing is read in order to mark them, so a turn may lack its mark. */
  asRecorded?: boolean;
}

/** Gives the function that marks a batch of turns and keeps those that were asked for. */
async function selector(source: Source, file: OpenFile, offset: number, { rewound, inherited, asRecorded }: Selection) {
  if (asRecorded) return (turns: Turn[]) => turns;
  const mark = await markerFrom(source, file, offset);
  return (turns: Turn[]) => {
    for (const turn of turns) mark(turn);
    return turns.filter((turn) => (rewound || !turn.rewound) && (inherited || !turn.inherited));
  };
}

/** All turns, in batches. */
export async function* readTurns(source: Source, selection: Selection): AsyncGenerator<Turn[]> {
  const { format } = source;
  const opened = await source.open();
  try {
    const isSmall = format.kind !== "document" && opened.size <= SMALL_FILE_BYTES;
    const file = isSmall ? inMemory(await readBytes(opened, 0, opened.size)) : opened;
    const select = await selector(source, file, 0, selection);
    if (format.kind === "document") yield select(await feedDocument(format, source));
    else for await (const turns of feedLines(format, source, file, 0)) yield select(turns);
  } finally {
    await opened.handle.close();
  }
}

async function keepLast(batches: AsyncIterable<Turn[]>, count: number, select = (turns: Turn[]) => turns) {
  let kept: Turn[] = [];
  for await (const turns of batches) kept = kept.concat(select(turns)).slice(-count);
  return kept;
}

function boundaryTest(format: LineFormat, header: Line | undefined): (line: Line) => boolean {
  if (format.kind === "text-lines") {
    return ({ text }) => text !== undefined && format.isBoundary?.(text, header?.text) === true;
  }
  const headerRecord = header && jsonRecord(header);
  return (line) => {
    const record = jsonRecord(line);
    return record !== undefined && format.isBoundary?.(record, headerRecord) === true;
  };
}

/** What a read from the end is to give. */
interface Tail {
  /** The most turns to keep. */
  count: number;
  /** Reading starts before this offset, and at least this many boundaries before it. */
  before: number;
  boundaries: number;
  isEnough(turns: Turn[]): boolean;
}

/** Walks back over boundaries and reads forward from there, with the same reader as a full read uses. */
async function fromBoundary(format: LineFormat, source: Source, file: OpenFile, selection: Selection, tail: Tail) {
  const isBoundary = boundaryTest(format, source.header);
  let passed = 0;
  let wanted = tail.boundaries;
  for await (const lines of linesBackward(upTo(file, tail.before))) {
    for (const line of lines) {
      if (!isBoundary(line) || ++passed < wanted) continue;
      const problems: Problem[] = [];
      const attempt = { ...source, onProblem: (problem: Problem) => problems.push(problem) };
      const log = logFor(source, line.offset);
      const select = await selector(source, file, line.offset, selection);
      const turns = await keepLast(feedLines(format, attempt, file, line.offset, log), tail.count, select);
      if (log.lacksEarlier) return undefined;
      if (tail.isEnough(turns)) {
        for (const problem of problems) source.onProblem(problem);
        return turns;
      }
      // Not every boundary begins a turn. Doubling keeps the repeated reading in proportion.
      wanted *= 2;
    }
  }
  return undefined;
}

/** Nothing where the format, or this file, must be read from its start. */
async function readTail(source: Source, selection: Selection, tail: Tail): Promise<Turn[] | undefined> {
  const { format } = source;
  if (format.kind === "document" || !format.isBoundary) return undefined;
  return using(await source.open(), (file) => fromBoundary(format, source, file, selection, tail));
}

export async function readLastTurns(source: Source, count: number, selection: Selection): Promise<Turn[]> {
  const isEnough = (turns: Turn[]) => turns.length === count;
  const tail = await readTail(source, selection, { count, before: Infinity, boundaries: count, isEnough });
  return tail ?? keepLast(readTurns(source, selection), count);
}

/** The turns that begin at `offset` or later, if they can be had without reading from the start. */
export async function readTurnsFrom(source: Source, offset: number, selection: Selection): Promise<Turn[] | undefined> {
  const turns = await readTail(source, selection, {
    count: Infinity,
    before: offset,
    boundaries: 1,
    isEnough: () => true,
  });
  return turns?.filter(({ position }) => position.offset >= offset);
}
