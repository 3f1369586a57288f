import type { Links } from "./format.ts";
import { type Line, linesForward, type OpenFile } from "./io/lines.ts";
import { jsonRecord } from "./io/records.ts";

/** The way from a record to its parent leads around all that lies strictly between these offsets. */
export interface Detour {
  parent: number;
  child: number;
}

/** Ids are kept as numbers, because a piece of a string would keep its whole line in memory. */
function keyOf(id: string): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < id.length; index++) {
    high = Math.imul(high ^ id.charCodeAt(index), 0x01000193);
    low = Math.imul(low ^ id.charCodeAt(index), 0x5bd1e995) ^ (low >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

const fieldPattern = (name: string, flags?: string) =>
  new RegExp(`"${name.replace(/\W/g, "\\$&")}": ?(?:"([^"]*)"|null)`, flags);

/** The record's id and its parent's, if it may show a rewind. */
function linkOf(line: Line, links: Links): { id: unknown; parent: string } | undefined {
  if (links.goesOn?.test(line.raw)) return undefined;
  const record = jsonRecord(line) ?? {};
  const parent = record[links.parent];
  return typeof parent === "string" && links.goesBack?.(record) !== false
    ? { id: record[links.id], parent }
    : undefined;
}

/** Whether any record goes back. Nearly every one follows its parent, which its text shows without being parsed. */
async function hasDetour(file: OpenFile, offset: number, links: Links): Promise<boolean> {
  const [idField, parentField] = [fieldPattern(links.id), fieldPattern(links.parent)];
  let previous: string | undefined;
  for await (const lines of linesForward(file, offset)) {
    for (const line of lines) {
      const link = parentField.exec(line.raw);
      if (!link) continue;
      const parent = links.goesOn?.test(line.raw) ? undefined : link[1];
      const follows = previous === undefined || parent === undefined || idField.exec(previous)?.[1] === parent;
      if (!follows && !previous?.includes(`"${links.id}":"${parent}"`) && linkOf(line, links)) return true;
      previous = line.raw;
    }
  }
  return false;
}

/** `lacksParent` says that a record names a parent that was not read. */
async function detoursFrom(file: OpenFile, offset: number, links: Links) {
  const [idFields, parentField] = [fieldPattern(links.id, "g"), fieldPattern(links.parent)];
  const offsets = new Map<number, number>();
  const detours: Detour[] = [];
  let previous: string[] | undefined;
  let lacksParent = false;
  for await (const lines of linesForward(file, offset)) {
    for (const line of lines) {
      const named = parentField.exec(line.raw);
      if (!named) continue;
      const link = previous?.includes(named[1] ?? "") === false ? linkOf(line, links) : undefined;
      // A record that is written a second time goes nowhere.
      if (link && !offsets.has(keyOf(`${link.id}`))) {
        const parent = offsets.get(keyOf(link.parent));
        if (parent === undefined) lacksParent = true;
        else detours.push({ parent, child: line.offset });
      }
      // A record may hold others. Taking their ids for its own does no harm.
      previous = Array.from(line.raw.matchAll(idFields), ([, id = ""]) => id);
      for (const id of previous) offsets.set(keyOf(id), line.offset);
    }
  }
  return { detours, lacksParent };
}

/** The detours on the way from the last record back to `offset`, oldest first. One within another is not on that way. */
export async function detoursTaken(file: OpenFile, offset: number, links: Links): Promise<Detour[]> {
  if (!(await hasDetour(file, offset, links))) return [];
  const { detours, lacksParent } = await detoursFrom(file, offset, links);
  if (lacksParent && offset > 0) return detoursTaken(file, Math.max(0, 2 * offset - file.size), links);
  const taken: Detour[] = [];
  for (const detour of detours.toReversed()) {
    if (detour.child <= (taken.at(-1)?.parent ?? Infinity)) taken.push(detour);
  }
  return taken.reverse();
}
