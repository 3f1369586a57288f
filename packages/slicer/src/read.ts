import type { Detected } from "./detect.ts";
import { type Problem, reasonOf } from "./errors.ts";
import type { DocumentFormat, JsonLinesFormat, ReadContext, TextLinesFormat } from "./format.ts";
import { openFile, withFile } from "./io/files.ts";
import { type Line, linesBackward, linesForward, type OpenFile } from "./io/lines.ts";
import { jsonRecord, type Report, textRecord } from "./io/records.ts";
import type { Extra, Turn } from "./model.ts";
import { TurnLog } from "./turn-log.ts";

/** A file of known format, and how to read it. */
export interface Source extends Detected, ReadContext {
  file: string;
  fragment: string | undefined;
  bouncePrefixes: readonly string[];
  extras: ReadonlySet<Extra>;
  onProblem(problem: Problem): void;
}

type LineFormat = JsonLinesFormat | TextLinesFormat;

const reporter =
  ({ path, onProblem }: Source): Report =>
  (offset, message) =>
    onProblem({ path, offset, message });

function lineReader(format: LineFormat, source: Source, log: TurnLog): (line: Line) => void {
  const report: Report = (offset, message) => {
    log.gap();
    reporter(source)(offset, message);
  };
  const { path, asSubagent, header } = source;
  const feed = <Entry>(parse: (line: Line, report: Report) => Entry | undefined, read: (record: Entry) => void) => {
    return (line: Line) => {
      const record = parse(line, report);
      if (record === undefined) return;
      log.seek(line.offset);
      try {
        read(record);
      } catch (error) {
        report(line.offset, `Skipped a record that the ${format.name} format failed on: ${reasonOf(error)}`);
      }
    };
  };
  return format.kind === "text-lines"
    ? feed(textRecord, format.reader(log, { path, asSubagent, header: header?.text }))
    : feed(jsonRecord, format.reader(log, { path, asSubagent, header: header && jsonRecord(header) }));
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

async function* turnsFrom(format: LineFormat, source: Source, file: OpenFile, offset: number): AsyncGenerator<Turn> {
  const log = new TurnLog({
    bouncePrefixes: source.bouncePrefixes,
    readOnlyTools: format.readOnlyTools,
    partial: offset > 0,
    extras: source.extras,
  });
  const read = lineReader(format, source, log);
  for await (const lines of linesForward(file, offset)) {
    for (const line of lines) read(line);
    yield* log.take();
  }
  yield* log.end();
}

async function readDocument(format: DocumentFormat, source: Source): Promise<Turn[]> {
  const { path, file, fragment, asSubagent, bouncePrefixes, extras } = source;
  const log = new TurnLog({ bouncePrefixes, readOnlyTools: format.readOnlyTools, partial: false, extras });
  const gaps: number[] = [];
  const report: Report = (offset, message) => {
    gaps.push(offset);
    reporter(source)(offset, message);
  };
  await format.read(log, { path, file, fragment, asSubagent, report });
  const turns = log.end();
  for (const gap of gaps) {
    const turn = turns.findLast(({ position }) => position.offset <= gap) ?? turns.find(({ prompt }) => !prompt);
    if (turn) turn.damaged = true;
  }
  return turns;
}

export async function* readTurns(source: Source): AsyncGenerator<Turn> {
  const { format } = source;
  if (format.kind === "document") return yield* await readDocument(format, source);
  const file = await openFile(source.file);
  try {
    yield* turnsFrom(format, source, file, 0);
  } finally {
    await file.handle.close();
  }
}

async function keepLast(turns: AsyncIterable<Turn>, count: number): Promise<Turn[]> {
  const kept: Turn[] = [];
  for await (const turn of turns) {
    if (kept.push(turn) > count) kept.shift();
  }
  return kept;
}

/** Walks back over boundaries, and reads forward from there with the same reader as a full read uses. */
async function readTail(format: LineFormat, source: Source, file: OpenFile, count: number): Promise<Turn[]> {
  const isBoundary = boundaryTest(format, source.header);
  let passed = 0;
  let wanted = count;
  for await (const lines of linesBackward(file)) {
    for (const line of lines) {
      if (!isBoundary(line) || ++passed < wanted) continue;
      const problems: Problem[] = [];
      const attempt = { ...source, onProblem: (problem: Problem) => problems.push(problem) };
      const turns = await keepLast(turnsFrom(format, attempt, file, line.offset), count);
      if (turns.length === count) {
        for (const problem of problems) source.onProblem(problem);
        return turns;
      }
      // Not every boundary begins a turn. Doubling keeps the repeated reading in proportion.
      wanted *= 2;
    }
  }
  return keepLast(turnsFrom(format, source, file, 0), count);
}

export function readLastTurns(source: Source, count: number): Promise<Turn[]> {
  const { format } = source;
  if (format.kind === "document" || !format.isBoundary) return keepLast(readTurns(source), count);
  return withFile(source.file, (file) => readTail(format, source, file, count));
}
