import { reasonOf } from "./errors.ts";
import type { DocumentFormat, JsonLinesFormat, TextLinesFormat } from "./format.ts";
import { withCopyOnDisk } from "./io/copy-on-disk.ts";
import { type Line, linesForward, type OpenFile } from "./io/lines.ts";
import { jsonRecord, type Report, textRecord } from "./io/records.ts";
import type { Turn } from "./model.ts";
import type { Source } from "./source.ts";
import { TurnLog } from "./turn-log.ts";

export type LineFormat = JsonLinesFormat | TextLinesFormat;

/** A log for reading that starts at this offset. */
export const logFor = ({ bouncePrefixes, format, extras }: Source, offset = 0): TurnLog =>
  new TurnLog({ bouncePrefixes, readOnlyTools: format.readOnlyTools, partial: offset > 0, extras });

/** Parsing is most of the work, so it is spared where a line is whole and of no use. */
function usedRecord({ unused }: JsonLinesFormat, log: TurnLog): typeof jsonRecord {
  const pattern = unused?.pattern((extra) => log.wants(extra));
  if (!unused || !pattern) return jsonRecord;
  return (line, report) => {
    const { raw } = line;
    const isSpared = pattern.test(raw) && raw.endsWith("}") && !raw.includes(unused.recordOpening, 1);
    return isSpared ? undefined : jsonRecord(line, report);
  };
}

/** The function that gives each line to the format's reader. */
export function lineReader(format: LineFormat, source: Source, log: TurnLog): (line: Line) => void {
  const { path, asSubagent, header } = source;
  const report: Report = (offset, message) => {
    log.gap();
    source.onProblem({ path, offset, message });
  };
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
    : feed(usedRecord(format, log), format.reader(log, { path, asSubagent, header: header && jsonRecord(header) }));
}

/** The turns from `offset` on, in batches, since a promise for each would slow down a file of short turns. */
export async function* feedLines(
  format: LineFormat,
  source: Source,
  file: OpenFile,
  offset: number,
  log = logFor(source, offset),
): AsyncGenerator<Turn[]> {
  const read = lineReader(format, source, log);
  for await (const lines of linesForward(file, offset)) {
    for (const line of lines) read(line);
    yield log.take();
  }
  yield log.end();
}

export async function feedDocument(format: DocumentFormat, source: Source): Promise<Turn[]> {
  const { path, fragment, asSubagent } = source;
  const log = logFor(source);
  const gaps: number[] = [];
  const report: Report = (offset, message) => {
    gaps.push(offset);
    source.onProblem({ path, offset, message });
  };
  const read = async (file: string) => format.read(log, { path, file, fragment, asSubagent, report });
  await (source.onDisk ? read(source.file) : withCopyOnDisk(source.file, await source.open(), read));
  const turns = log.end();
  for (const gap of gaps) {
    const turn = turns.findLast(({ position }) => position.offset <= gap) ?? turns.find(({ prompt }) => !prompt);
    if (turn) turn.damaged = true;
  }
  for (const turn of turns) if (log.rewound.has(turn.position.offset)) turn.rewound = true;
  return turns;
}
