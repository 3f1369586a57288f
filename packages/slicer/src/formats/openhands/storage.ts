import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FoundSession, Search } from "../../format.ts";
import type { Located } from "../../io/document.ts";
import { entriesOf, pathsIn } from "../../io/files.ts";
import { readJsonFile } from "../../io/json-file.ts";
import type { Report } from "../../io/records.ts";
import { type Fields, fields, isoTime, string, textOf } from "../../json.ts";
import type { SessionDetails } from "../../model.ts";

/** The first prompt follows the system prompt and perhaps a few changes of state. */
const OPENING_EVENTS = 8;

export const folderOf = (state: Fields): string | undefined => string(fields(state.workspace).working_dir);

/** Each event of a conversation has a numbered file. Its position is its place among them. */
export async function eventsIn(folder: string, report: Report, limit?: number): Promise<Located[]> {
  const entries = await entriesOf(join(folder, "events"));
  const names = entries.flatMap((entry) => (entry.isFile() && /^event-\d.*\.json$/.test(entry.name) ? entry.name : []));
  const numberOf = (name: string) => Number.parseInt(name.slice("event-".length), 10);
  const wanted = names.sort((a, b) => numberOf(a) - numberOf(b)).slice(0, limit);
  return wanted.map((name, offset) => {
    const record = readJsonFile(join(folder, "events", name));
    if (record.kind === undefined) report(offset, `Skipped ${name}, which is not a valid event.`);
    return { offset, record };
  });
}

/** The first prompt, and its time. */
export function openingOf(events: Located[]): { task?: string; at?: string } {
  const first = events.find(({ record }) => record.kind === "MessageEvent" && record.source === "user")?.record;
  return first ? { task: textOf(fields(first.llm_message).content), at: isoTime(first.timestamp) } : {};
}

export async function subagentsIn(folder: string, report: Report): Promise<Located[][]> {
  const found: Located[][] = [];
  for (const entry of await entriesOf(join(folder, "subagents"))) {
    if (entry.isDirectory()) found.push(await eventsIn(join(folder, "subagents", entry.name), report));
  }
  return found;
}

export async function summarise({ path }: { path: string }): Promise<SessionDetails> {
  const { task, at } = openingOf(await eventsIn(dirname(path), () => {}, OPENING_EVENTS));
  return { title: task, startedAt: at };
}

export async function discover({ env, home, contains }: Search): Promise<FoundSession[]> {
  const own = env.OPENHANDS_PERSISTENCE_DIR || join(home, ".openhands");
  const found: FoundSession[] = [];
  for (const folder of await pathsIn(env.OPENHANDS_CONVERSATIONS_DIR || join(own, "conversations"))) {
    const path = join(folder, "base_state.json");
    const state = readJsonFile(path);
    const cwd = folderOf(state);
    const events = contains(cwd) ? await stat(join(folder, "events")).catch(() => undefined) : undefined;
    if (events) found.push({ path, id: string(state.id), cwd, modifiedAt: events.mtime });
  }
  return found;
}
