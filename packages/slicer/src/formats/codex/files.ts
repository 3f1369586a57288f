import { basename, dirname, join } from "node:path";
import type { FoundSession, Glimpse, Marks, Search } from "../../format.ts";
import { pathsIn, treeOf, withFile } from "../../io/files.ts";
import { linesForward } from "../../io/lines.ts";
import { filterByRecord, firstRecord, jsonRecord } from "../../io/records.ts";
import { amount, type Fields, fields, string } from "../../json.ts";
import type { SessionDetails, Turn } from "../../model.ts";
import { isBareHeader, sessionOf } from "./session.ts";

const ROLLOUT = /^rollout-.*\.jsonl(?:\.zst)?$/;

const isHeader = (record: Fields) => record.type === "session_meta" || isBareHeader(record);
const stemOf = (path: string) => basename(path).replace(/\.jsonl(?:\.zst)?$/, "");

/** While Codex compresses or restores a rollout there are two copies, of which the plain one counts. */
async function rolloutsIn(folders: string[]): Promise<string[]> {
  const paths = new Set((await Promise.all(folders.map((folder) => pathsIn(folder, ROLLOUT)))).flat());
  return [...paths].filter((path) => !(path.endsWith(".zst") && paths.has(path.slice(0, -".zst".length))));
}

/** `YYYY/MM/DD` under the sessions folder, oldest first. */
async function dayFolders(sessions: string): Promise<string[]> {
  let folders = [sessions];
  for (const name of [/^\d{4}$/, /^\d\d$/, /^\d\d$/]) {
    folders = (await Promise.all(folders.map((folder) => pathsIn(folder, name)))).flat();
  }
  return folders.sort();
}

async function laterDays(path: string): Promise<string[]> {
  const own = dirname(path);
  return treeOf(path) === own ? [] : (await dayFolders(treeOf(path))).filter((day) => day > own);
}

/** The names that threads were given, by their ids. */
async function threadNames(codexHome: string): Promise<Map<unknown, string | undefined>> {
  const names = new Map<unknown, string | undefined>();
  await withFile(join(codexHome, "session_index.jsonl"), async (file) => {
    for await (const lines of linesForward(file)) {
      for (const { id, thread_name } of lines.map((line) => jsonRecord(line) ?? {})) names.set(id, string(thread_name));
    }
  }).catch(() => {});
  return names;
}

export async function discover({ env, home, contains }: Search): Promise<FoundSession[]> {
  const codexHome = env.CODEX_HOME || join(home, ".codex");
  const folders = [...(await dayFolders(join(codexHome, "sessions"))), join(codexHome, "archived_sessions")];
  const found = await filterByRecord(await rolloutsIn(folders), isHeader, (record) => {
    const { isSubagent, cwd } = sessionOf(record);
    return !isSubagent && contains(cwd);
  });
  const names = found.length > 0 ? await threadNames(codexHome) : undefined;
  return found.map(({ path }) => ({ path, title: names?.get(stemOf(path).split("_")[0]?.slice(-36)) }));
}

export function summarise({ records }: Glimpse): SessionDetails {
  const header = records.find(isHeader);
  const { id, cwd } = sessionOf(header);
  return { id, cwd, startedAt: string(fields(header?.payload).timestamp ?? header?.timestamp) };
}

export async function subagentPaths(id: string, parentPath: string): Promise<string[]> {
  const named = async (folders: string[]) =>
    (await rolloutsIn(folders)).filter((path) => stemOf(path).endsWith(`-${id}`));
  const beside = await named([dirname(parentPath)]);
  return beside.length > 0 ? beside : named(await laterDays(parentPath));
}

/**
 * To rewind a thread, newer versions go on in another file, named `…-THREAD_PART`, whose header says up to where the
 * history still stands.
 */
export async function marker({ path, records }: Glimpse): Promise<(turn: Turn) => Marks> {
  const header = records.find(isHeader);
  const { id, itemised } = sessionOf(header);
  if (!itemised || !ROLLOUT.test(basename(path))) return () => ({});

  const partOf = (file: string) => stemOf(file).slice(-36);
  const rollouts = await rolloutsIn([dirname(path), ...(await laterDays(path))]);
  let end = Infinity;
  for (const later of rollouts.filter((file) => stemOf(file).includes(`-${id}_`) && partOf(file) > partOf(path))) {
    const laterHeader = await firstRecord(later, isHeader);
    const base = fields(fields(laterHeader?.payload).history_base);
    if (base.thread_id === partOf(path)) end = Math.min(end, amount(base.end_byte_offset));
    else if (laterHeader && (string(base.thread_id) ?? "") < partOf(path)) end = 0;
  }
  return ({ position }) => ({ rewound: position.offset >= end });
}
