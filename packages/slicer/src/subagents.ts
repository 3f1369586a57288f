import { realpath } from "node:fs/promises";
import { dirname } from "node:path";
import { detect } from "./detect.ts";
import { TranscriptError } from "./errors.ts";
import { isWithin, splitFragment, withFile } from "./io/files.ts";
import type { Turn, TurnEvent } from "./model.ts";
import { readTurns, type Source } from "./read.ts";

const MAX_DEPTH = 5;
/** Ids come from the transcript and end up in paths. */
const SAFE_ID = /^[\w-]{1,128}$/;
/** Sessions filed by day form one tree, since a subagent may start after midnight. */
const DATED_FOLDERS = /[\\/]\d{4}[\\/]\d\d[\\/]\d\d$/;

async function locate(id: string, parent: Source): Promise<Source | undefined> {
  const { format } = parent;
  const tree = await realpath(dirname(parent.file).replace(DATED_FOLDERS, ""));
  const self = await realpath(parent.file);
  for (const path of (await format.subagentPaths?.(id, parent.path)) ?? []) {
    const { file, fragment } = await splitFragment(path);
    const real = await realpath(file).catch(() => undefined);
    if (!real || !isWithin(tree, real) || (real === self && fragment === parent.fragment)) continue;
    const { header } = await withFile(real, (opened) => detect(path, opened, [format], format));
    return { ...parent, path, file: real, fragment, header, asSubagent: true };
  }
  return undefined;
}

/** A subagent can be given more work in later turns, so only the tasks that it got during this one count. */
async function eventsDuring(turn: Turn, subagent: Source): Promise<TurnEvent[]> {
  const tasks: Turn[] = [];
  for await (const task of readTurns(subagent)) {
    const began = Date.parse(task.startedAt ?? "");
    if (began < Date.parse(turn.startedAt ?? "")) continue;
    if (tasks.length > 0 && began > Date.parse(turn.endedAt ?? "")) break;
    tasks.push(task);
  }
  return tasks.flatMap((task) => task.events);
}

/** Fills in the events of subagents that have transcripts of their own. Each is read once, so there are no loops. */
export async function attachSubagents(turn: Turn, source: Source): Promise<Turn> {
  const visited = new Set<string>();

  async function attach(events: TurnEvent[], depth: number): Promise<void> {
    for (const event of events) {
      if (event.type !== "tool" || !event.subagent?.id) continue;
      const { id } = event.subagent;
      if (!SAFE_ID.test(id) || visited.has(id)) continue;
      visited.add(id);
      try {
        const subagent = await locate(id, source);
        if (subagent) event.subagent.events = await eventsDuring(turn, subagent);
      } catch (error) {
        if (!(error instanceof TranscriptError)) throw error;
        source.onProblem({ path: source.path, ...event.position, message: `Skipped a subagent: ${error.message}` });
      }
      if (depth < MAX_DEPTH) await attach(event.subagent.events ?? [], depth + 1);
    }
  }

  if (source.format.subagentPaths) await attach(turn.events, 1);
  return turn;
}
