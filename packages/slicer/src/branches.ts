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

/**
 * Nearly every record follows its parent, which a search of its text shows. Only the others are parsed.
 * `lacksParent` says that one of those names a parent that was not read.
 */
async function detoursFrom(file: OpenFile, offset: number, links: Links) {
  const [idField, parentField] = [fieldPattern(links.id, "g"), fieldPattern(links.parent)];
  const offsets = new Map<number, number>();
  const detours: Detour[] = [];
  let previous: string[] | undefined;
  let lacksParent = false;

  function inspect(line: Line): void {
    const record = jsonRecord(line) ?? {};
    const [id, parentId] = [record[links.id], record[links.parent]];
    if (typeof parentId !== "string" || links.goesBack?.(record) === false) return;
    // A record that is written a second time goes nowhere.
    if (typeof id === "string" && offsets.has(keyOf(id))) return;
    const parent = offsets.get(keyOf(parentId));
    if (parent === undefined) lacksParent = true;
    else detours.push({ parent, child: line.offset });
  }

  for await (const lines of linesForward(file, offset)) {
    for (const line of lines) {
      const { raw } = line;
      const link = parentField.exec(raw);
      if (!link) continue;
      if (previous && link[1] !== undefined && !previous.includes(link[1])) inspect(line);
      // A record may hold others. Taking their ids for its own does no harm.
      previous = [];
      for (let found = idField.exec(raw); found; found = idField.exec(raw)) previous.push(found[1] ?? "");
      for (const id of previous) offsets.set(keyOf(id), line.offset);
    }
  }
  return { detours, lacksParent };
}

/** The detours on the way from the last record back to `offset`, oldest first. One within another is not on that way. */
export async function detoursTaken(file: OpenFile, offset: number, links: Links): Promise<Detour[]> {
  const { detours, lacksParent } = await detoursFrom(file, offset, links);
  if (lacksParent && offset > 0) return detoursTaken(file, Math.max(0, 2 * offset - file.size), links);
  const taken: Detour[] = [];
  for (const detour of detours.toReversed()) {
    if (detour.child <= (taken.at(-1)?.parent ?? Infinity)) taken.push(detour);
  }
  return taken.reverse();
}
