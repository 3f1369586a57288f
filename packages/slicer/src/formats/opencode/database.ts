import { join, resolve } from "node:path";
import { TranscriptError } from "../../errors.ts";
import type { DocumentContext, FoundSession, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { readDatabase, type Store, sessionRows } from "../../io/sqlite.ts";
import { type Fields, integer, isFields, isoTime, parseJson, string } from "../../json.ts";
import type { Session } from "./messages.ts";

// The table's columns differ between versions.
const SESSION = "SELECT * FROM session WHERE id = ?";
const MESSAGES = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id";
const PARTS = "SELECT id, message_id, data FROM part WHERE session_id = ? ORDER BY id";
const MAIN_SESSIONS = "SELECT * FROM session WHERE parent_id IS NULL";

const storeAt = (path: string): Store => ({
  path,
  agent: "OpenCode",
  remedy: "Save the session with `opencode export SESSION > FILE` and name that file.",
});

/** Rows have no place in the file, so a message's position is its number in the session. */
export function storedSession({ file, fragment: id = "", report }: DocumentContext): Session {
  const [[info], messageRows, partRows] = readDatabase(storeAt(file), (query) => {
    return [query(SESSION, id), query(MESSAGES, id), query(PARTS, id)] as const;
  });
  if (!info) {
    const message = id ? `${file} has no session ${id}.` : `${file} holds many sessions.`;
    throw new TranscriptError(
      "not_found",
      message,
      `Name one as ${file}#SESSION; \`opencode session list\` shows them.`,
    );
  }
  const dataOf = (row: Fields, offset: number): Fields => {
    const data = parseJson(string(row.data) ?? "");
    if (!isFields(data)) report(offset, `Skipped ${row.id}, which is not valid JSON.`);
    return isFields(data) ? data : {};
  };
  const partsByMessage = new Map<unknown, Fields[]>(messageRows.map(({ id }) => [id, []]));
  for (const row of partRows) partsByMessage.get(row.message_id)?.push(row);
  const messages = messageRows.map((row, offset) => {
    const parts = partsByMessage.get(row.id)?.map((part) => dataOf(part, offset));
    return { offset, record: { info: { ...dataOf(row, offset), id: row.id }, parts } };
  });
  return {
    info: { ...info, time: { created: info.time_created }, revert: parseJson(string(info.revert) ?? "") },
    messages,
  };
}

export async function discover({ env, home, contains, report }: Search): Promise<FoundSession[]> {
  const folder = join(env.XDG_DATA_HOME || join(home, ".local", "share"), "opencode");
  const databases = env.OPENCODE_DB ? [resolve(folder, env.OPENCODE_DB)] : await pathsIn(folder, /^opencode.*\.db$/);
  return databases.flatMap((database) =>
    sessionRows(storeAt(database), MAIN_SESSIONS, report)
      .filter(({ directory }) => contains(string(directory)))
      .map(({ id, title, directory, time_created, time_updated }) => ({
        path: `${database}#${id}`,
        modifiedAt: new Date(integer(time_updated) ?? 0),
        id: string(id),
        title: string(title),
        cwd: string(directory),
        startedAt: isoTime(time_created),
      })),
  );
}
