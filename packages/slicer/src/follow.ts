import { stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fields } from "./json.ts";
import type { Turn } from "./model.ts";
import { withOtherFiles } from "./other-files.ts";
import { readTurns, readTurnsFrom } from "./read.ts";
import type { Source } from "./source.ts";
import { OPEN_TURNS } from "./turn-log.ts";

/** How far a transcript has been read. It is plain JSON, to be stored as it is. */
export interface Bookmark {
  /** The index of the oldest turn that may still change, and where that turn begins. */
  index: number;
  offset: number;
  /** Tells that turn from any other that may come to stand in its place. */
  identity: string;
  /** Of that turn and each later one, to tell which have changed. */
  digests: string[];
}

/** From `index` on, the session's turns are now `turns`. Whatever was there before has changed or was rewound. */
export interface Update {
  index: number;
  turns: Turn[];
  bookmark: Bookmark;
}

export interface FollowOptions {
  /** Defaults to the start. */
  from?: Bookmark;
  /** Ends the stream, without an error. */
  signal?: AbortSignal;
  /** How often the file is looked at. Defaults to 500. */
  intervalMs?: number;
}

const START: Bookmark = { index: 0, offset: 0, identity: "", digests: [] };

function assertBookmark(value: unknown): void {
  const { index, offset, identity, digests } = fields(value);
  const isCount = (number: unknown) => Number.isSafeInteger(number) && Number(number) >= 0;
  if (isCount(index) && isCount(offset) && typeof identity === "string" && Array.isArray(digests)) return;
  throw new RangeError(`This is not a bookmark that an update gave: ${JSON.stringify(value)}.`);
}

/** Positions are left out, because those in a document move when its opening is rewritten. */
function digestOf(value: unknown): string {
  const text = JSON.stringify(value, (key, part) => (key === "position" ? undefined : part));
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("base64url").slice(0, 16);
}

const identityOf = (turn: Turn | undefined) => (turn ? digestOf([turn.id, turn.startedAt, turn.prompt]) : "");

/** The turns from the bookmark's on. If that turn has gone, as after a rewind past it, they are all the turns. */
async function turnsAfter(source: Source, bookmark: Bookmark): Promise<{ known: Bookmark; turns: Turn[] }> {
  const tail = bookmark.index > 0 ? await readTurnsFrom(source, bookmark.offset, {}) : undefined;
  if (tail?.[0]?.position.offset === bookmark.offset && identityOf(tail[0]) === bookmark.identity) {
    return { known: bookmark, turns: tail };
  }
  let all: Turn[] = [];
  for await (const turns of readTurns(source, {})) all = all.concat(turns);
  const known = identityOf(all[bookmark.index]) === bookmark.identity ? bookmark : START;
  return { known, turns: all.slice(known.index) };
}

export async function updateSince(source: Source, bookmark = START): Promise<Update> {
  assertBookmark(bookmark);
  const { known, turns } = await turnsAfter(source, bookmark);
  await withOtherFiles(turns, source);
  const changed = turns.findIndex((turn, index) => digestOf(turn) !== known.digests[index]);
  const same = changed === -1 ? turns.length : changed;
  const open = turns.slice(-OPEN_TURNS);
  return {
    index: known.index + same,
    turns: turns.slice(same),
    bookmark: {
      index: known.index + turns.length - open.length,
      offset: open[0]?.position.offset ?? 0,
      identity: identityOf(open[0]),
      digests: open.map(digestOf),
    },
  };
}

/** Changes whenever the file is written to. A database is written to in its log first. */
async function versionOf(file: string): Promise<string> {
  const all = await Promise.all([file, `${file}-wal`].map((path) => stat(path).catch(() => undefined)));
  return all.map((stats) => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`).join();
}

export async function* follow(source: Source, options: FollowOptions = {}): AsyncGenerator<Update> {
  const { signal, intervalMs = 500 } = options;
  let bookmark = options.from ?? START;
  let seen: string | undefined;
  while (!signal?.aborted) {
    const version = await versionOf(source.file);
    if (version !== seen) {
      const update = await updateSince(source, bookmark);
      const lostTurns = update.index < bookmark.index + bookmark.digests.length;
      [seen, bookmark] = [version, update.bookmark];
      if (update.turns.length > 0 || lostTurns) yield update;
    }
    if (!source.onDisk) return;
    await sleep(intervalMs, undefined, { signal }).catch(() => {});
  }
}
