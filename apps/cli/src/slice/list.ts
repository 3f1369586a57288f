import { oneLine } from "@crossexamine/report";
import { plural, table } from "@crossexamine/report/internal";
import { type ListedSession, listSessions, type Problem } from "@crossexamine/slicer";
import { printJson, printLines, warn } from "../io/print.ts";
import { findPlace } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import type { SliceOptions } from "./options.ts";

/** In the user's own time zone, to the minute. */
const localTime = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");

function linesOf(sessions: ListedSession[]): string[] {
  const rows = table(sessions.map(({ modifiedAt, format, title = "" }) => [localTime(modifiedAt), format, title]));
  return sessions.flatMap(({ cwd, path }, index) => [
    rows[index] ?? "",
    ...[cwd && `in ${cwd}`, path].flatMap((line) => (line ? `  ${oneLine(line, 4096)}` : [])),
    "",
  ]);
}

export async function printSessions(options: SliceOptions): Promise<void> {
  const { formats, format } = await transcriptOptions(options);
  const place = options.everywhere ? undefined : await findPlace();
  const folder = place?.repository?.root ?? place?.folder;
  const onProblem = ({ path, message }: Problem) => warn(message.includes(path) ? message : `${path}: ${message}`);
  const sessions = await listSessions({ folder, formats, format, limit: options.last, onProblem });
  if (options.json) return printJson({ sessions });
  const where = folder === undefined ? "" : ` in ${folder}. --everywhere lists those of all folders`;
  printLines([...linesOf(sessions), `${plural(sessions.length, "session")}${where}.`]);
}
