import { realpath } from "node:fs/promises";
import { detect } from "./detect.ts";
import { TranscriptError } from "./errors.ts";
import { isWithin, splitFragment, treeOf, withFile } from "./io/files.ts";
import type { Turn, TurnEvent } from "./model.ts";
import { readTurns, type Source } from "./read.ts";

const MAX_DEPTH = 5;
/** Ids come from the transcript and become part of a path, so only harmless characters are allowed. */
const SAFE_ID = /^[\w-]{1,128}$/;

async function locate(id: string, parent: Source): Promise<Source | undefined> {
  const { format } = parent;
  const tree = await realpath(treeOf(parent.file));
  const self = await realpath(parent.file);
  for (const path of (await format.subagentPaths?.(id, parent.path)) ?? []) {
    const { file, fragment } = await splitFragment(path);
    const real = await realpath(file).catch(() => undefined);
    if (!real || !isWithin(real, tree) || (real === self && fragment === parent.fragment)) continue;
    const { header } = await withFile(real, (opened) => detect(path, opened, [format], format));
    return { ...parent, path, file: real, fragment, header, asSubagent: true };
  }
  return undefined;
}

/** False where either time is unknown. */
const precedes = (first = "", second = "") => Date.parse(first) < Date.parse(second);

/** A subagent can be given work in several turns. What it did before this one, or was asked after it, does not count. */
async function eventsDuring(turn: Turn, subagent: Source): Promise<TurnEvent[]> {
  let events: TurnEvent[] = [];
  for await (const task of readTurns(subagent)) {
    if (events.length > 0 && precedes(turn.endedAt, task.startedAt)) break;
    if (task.damaged) turn.damaged = true;
    events = events.concat(task.events.filter(({ at }) => !precedes(at, turn.startedAt)));
  }
  return events;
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
