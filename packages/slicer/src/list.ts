import { reasonOf } from "./errors.ts";
import { lineReader, logFor } from "./feed.ts";
import { discoverSessions, type FindOptions, type ListedSession } from "./find.ts";
import { withBuiltIns } from "./formats/index.ts";
import { openFile, using } from "./io/files.ts";
import { glimpseOf } from "./io/glimpse.ts";
import { linesForward, type OpenFile, upTo } from "./io/lines.ts";
import { fewAtOnce, HEAD_BYTES } from "./io/records.ts";
import { isoTime } from "./json.ts";
import type { SessionDetails } from "./model.ts";
import { detectedSource, formatNamed } from "./open.ts";
import { locate, type Source } from "./source.ts";

export interface ListOptions extends FindOptions {
  /** Only the sessions that began in this folder or beneath it. */
  folder?: string;
  /** Only those of this format. */
  format?: string;
  /** Only so many of the newest. No others are opened, except to find them. */
  limit?: number;
}

/** A first prompt that lies further into its file is not looked for. */
const OPENING_BYTES = 16 * HEAD_BYTES;
const LONGEST_TITLE = 100;

async function ofFirstTurn(source: Source, file: OpenFile): Promise<SessionDetails> {
  if (source.format.kind === "document") return {};
  const log = logFor(source);
  const read = lineReader(source.format, source, log);
  for await (const lines of linesForward(upTo(file, OPENING_BYTES))) {
    for (const line of lines) read(line);
    if (log.opening) break;
  }
  const { sessionId, prompt, cwd, startedAt } = log.opening ?? {};
  return { id: sessionId, title: prompt, cwd, startedAt };
}

async function detailsOf({ path, format }: ListedSession, { formats }: ListOptions): Promise<SessionDetails[]> {
  const location = await locate(path);
  // A database's rows have told all that there is.
  if (location.fragment !== undefined) return [];
  const source = await detectedSource(
    { ...location, open: () => openFile(location.file, HEAD_BYTES) },
    { formats, format },
  );
  return using(await openFile(location.file, 4 * HEAD_BYTES), async (file) => [
    (await source.format.summarise?.(await glimpseOf(path, file))) ?? {},
    await ofFirstTurn(source, file),
  ]);
}

function titleOf(text: string | undefined): string | undefined {
  const characters = [
    ...(text
      ?.slice(0, 20 * LONGEST_TITLE)
      .replace(/\s+/g, " ")
      .trim() ?? ""),
  ];
  const isLong = characters.length > LONGEST_TITLE;
  return (isLong ? `${characters.slice(0, LONGEST_TITLE - 1).join("")}…` : characters.join("")) || undefined;
}

/** Every agent's main sessions, newest first. Only the two ends of each file are read. */
export async function listSessions(options: ListOptions = {}): Promise<ListedSession[]> {
  const { folder, format, limit = Infinity } = options;
  if (!(limit >= 0)) throw new RangeError(`The limit must be a number of sessions, 0 or more, not ${limit}.`);
  if (format !== undefined) formatNamed(format, withBuiltIns(options.formats));
  const found = await discoverSessions(folder, options);
  const sessions = found.filter((session) => format === undefined || session.format === format).slice(0, limit);
  await fewAtOnce(sessions, async (session) => {
    const read = await detailsOf(session, options).catch((error: unknown) => {
      options.onProblem?.({ path: session.path, offset: 0, message: `Listed without details: ${reasonOf(error)}` });
      return [];
    });
    const first = (name: keyof SessionDetails) => [session, ...read].map((each) => each[name]).find(Boolean);
    const details = {
      id: first("id"),
      title: titleOf(first("title")),
      cwd: first("cwd"),
      startedAt: isoTime(first("startedAt")),
    };
    Object.assign(session, details);
  });
  return sessions;
}
