import { join } from "node:path";
import { TranscriptError } from "../../errors.ts";
import type { DocumentContext, FoundSession, Search } from "../../format.ts";
import { isFile } from "../../io/files.ts";
import { type Query, readDatabase, type Store, sessionRows } from "../../io/sqlite.ts";
import { type Fields, isoTime, parseJson, string } from "../../json.ts";
import type { Session } from "./messages.ts";

// Columns are not named, since each version has added some.
const SESSION = "SELECT * FROM sessions WHERE id = ?";
const MESSAGES = "SELECT * FROM messages WHERE session_id = ? ORDER BY id";
const SESSIONS = "SELECT * FROM sessions WHERE EXISTS (SELECT 1 FROM messages WHERE session_id = sessions.id)";
const COPIES = "SELECT 1 FROM messages WHERE session_id <> ? AND created_timestamp = ? AND content_json = ? LIMIT 1";

const storeAt = (path: string): Store => ({
  path,
  agent: "Goose",
  remedy: "Save the session with `goose session export --format json`.",
});

/** SQLite's own times are in UTC, but do not say so. */
const timeOf = (value: unknown) => isoTime(string(value)?.replace(/^(\S+) ([\d:.]+)$/, "$1T$2Z"));

/** A fork is not marked. Its first message is older than itself, as an imported session's is, and another has it too. */
function forkTime(info: Fields, first: Fields | undefined, query: Query): number | undefined {
  const created = Date.parse(timeOf(info.created_at) ?? "") / 1000;
  if (!first || !(Number(first.created_timestamp) < created)) return undefined;
  const copies = query(COPIES, `${info.id}`, `${first.created_timestamp}`, `${first.content_json}`);
  return copies.length > 0 ? created : undefined;
}

/** Rows have no place in the file, so a message's position is its number in the session. */
export function storedSession({ file, fragment: id = "", report }: DocumentContext): Session {
  const { info, rows, forkedAt } = readDatabase(storeAt(file), (query) => {
    const [[info], rows] = [query(SESSION, id), query(MESSAGES, id)];
    return { info, rows, forkedAt: info && forkTime(info, rows[0], query) };
  });
  if (!info) {
    const message = id ? `${file} has no session ${id}.` : `${file} holds many sessions.`;
    throw new TranscriptError("not_found", message, `Name one as ${file}#SESSION; \`goose session list\` shows them.`);
  }
  const decoded = (text: unknown) => parseJson(string(text) ?? "");
  const messages = rows.map(({ role, created_timestamp: created, content_json, metadata_json }, offset) => {
    const content = decoded(content_json);
    if (content === undefined) report(offset, "Skipped a message that is not valid JSON.");
    return { offset, record: { role, created, content, metadata: decoded(metadata_json) } };
  });
  return { info: { ...info, model_config: decoded(info.model_config_json) }, messages, forkedAt };
}

function dataFolder({ env, home }: Search): string {
  if (env.GOOSE_PATH_ROOT) return join(env.GOOSE_PATH_ROOT, "data");
  if (env.APPDATA) return join(env.APPDATA, "Block", "goose", "data");
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "goose");
}

export async function discover(search: Search): Promise<FoundSession[]> {
  const database = join(dataFolder(search), "sessions", "sessions.db");
  const sessions = (await isFile(database)) ? sessionRows(storeAt(database), SESSIONS, search.report) : [];
  return sessions
    .filter(({ session_type, working_dir }) => session_type !== "sub_agent" && search.contains(string(working_dir)))
    .map((session) => ({
      path: `${database}#${session.id}`,
      id: string(session.id),
      title: string(session.name || session.description) || undefined,
      cwd: string(session.working_dir),
      startedAt: timeOf(session.created_at),
      modifiedAt: new Date(timeOf(session.updated_at) ?? 0),
    }));
}
