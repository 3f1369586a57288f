import { realpath } from "node:fs/promises";
import { TranscriptError } from "./errors.ts";
import { isWithin, ownPathOf, treeOf } from "./io/files.ts";
import type { Subagent, Turn, TurnEvent, Usage } from "./model.ts";
import { readTurns } from "./read.ts";
import { locate, type Source, sourceAt } from "./source.ts";
import { byModel } from "./usage.ts";

const MAX_DEPTH = 5;
/** Ids come from the transcript and become part of a path, so only harmless characters are allowed. */
const SAFE_ID = /^[\w-]{1,128}$/;

const real = (path: string) => realpath(path).catch(() => undefined);

/** The transcript at that path, if there is one where the parent may keep its subagents. */
async function sourceOf(path: string, parent: Source): Promise<Source | undefined> {
  const { format } = parent;
  const location = await locate(path);
  const file = await real(location.file);
  if (!file || (file === (await real(parent.file)) && location.fragment === parent.fragment)) return undefined;
  const own = format.sessionFolder?.(parent.file);
  const folders = [await real(treeOf(parent.file)), own && (await ownPathOf(own).catch(() => undefined))];
  if (!folders.some((folder) => folder && isWithin(file, folder))) return undefined;
  return sourceAt({ ...location, file }, { ...parent, asSubagent: true }, [format], format);
}

async function sourcesOf(id: string, parent: Source): Promise<Source[]> {
  const { format, path } = parent;
  for (const candidate of (await format.subagentPaths?.(id, path)) ?? []) {
    const source = await sourceOf(candidate, parent);
    if (source) return [source];
  }
  const members: Source[] = [];
  for (const member of (await format.subagentGroup?.(id, path)) ?? []) {
    const source = await sourceOf(member, parent);
    if (source) members.push(source);
  }
  return members;
}

/** False where either time is unknown. */
const precedes = (first = "", second = "") => Date.parse(first) < Date.parse(second);

/** A subagent can be given work in several turns. What it did before this one, or was asked after it, does not count. */
async function workDuring(turn: Turn, subagent: Source): Promise<{ events: TurnEvent[]; usage: Usage[] }> {
  const work = { events: [] as TurnEvent[], usage: [] as Usage[] };
  for await (const tasks of readTurns(subagent, { asRecorded: true })) {
    for (const task of tasks) {
      if (work.events.length > 0 && precedes(turn.endedAt, task.startedAt)) return work;
      if (task.damaged) turn.damaged = true;
      work.events = work.events.concat(task.events.filter(({ at }) => !precedes(at, turn.startedAt)));
      if (!task.inherited && !precedes(task.startedAt, turn.startedAt)) work.usage.push(...(task.usage ?? []));
    }
  }
  return work;
}

async function fill(subagent: Subagent, turn: Turn, sources: Source[]): Promise<void> {
  if (sources.length === 0) return;
  const works = [];
  for (const source of sources) works.push(await workDuring(turn, source));
  subagent.events = works.flatMap(({ events }) => events);
  // The members of a group work side by side, so only the clock puts their events in order.
  if (sources.length > 1) subagent.events.sort((a, b) => Date.parse(a.at ?? "") - Date.parse(b.at ?? "") || 0);
  const usage = byModel(works.flatMap((work) => work.usage));
  if (usage.length > 0) subagent.usage = usage;
}

/** Fills in the events of subagents that have transcripts of their own. Each is read once, so there are no loops. */
export async function attachSubagents(turn: Turn, source: Source): Promise<void> {
  const visited = new Set<string>();

  async function attach(events: TurnEvent[], depth: number): Promise<void> {
    for (const event of events) {
      if (event.type !== "tool" || !event.subagent?.id) continue;
      const { id } = event.subagent;
      if (!SAFE_ID.test(id) || visited.has(id)) continue;
      visited.add(id);
      try {
        await fill(event.subagent, turn, await sourcesOf(id, source));
      } catch (error) {
        if (!(error instanceof TranscriptError)) throw error;
        source.onProblem({ path: source.path, ...event.position, message: `Skipped a subagent: ${error.message}` });
      }
      if (depth < MAX_DEPTH) await attach(event.subagent.events ?? [], depth + 1);
    }
  }

  await attach(turn.events, 1);
}
