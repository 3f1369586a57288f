import type { Glimpse, Marks } from "../../format.ts";
import { type Fields, string } from "../../json.ts";
import type { SessionDetails, Turn } from "../../model.ts";

const lastOf = (records: Fields[], name: string) => string(records.findLast((record) => string(record[name]))?.[name]);
const firstOf = (records: Fields[], name: string) => string(records.find((record) => string(record[name]))?.[name]);

/** Claude Code writes a session's title again and again, so the last one is near the end. */
export function summarise({ records }: Glimpse): SessionDetails {
  const own = records.filter((record) => record.forkedFrom === undefined);
  return {
    id: lastOf(records, "sessionId"),
    title: lastOf(records, "customTitle") ?? lastOf(records, "aiTitle"),
    cwd: firstOf(records, "cwd"),
    startedAt: firstOf(own, "timestamp"),
  };
}

/**
 * Not every copy is marked. One that an old version resumed keeps the id of the session that it came from.
 * One made by `--fork-session` keeps its time, and stands after the note that the fork's own first prompt was queued.
 */
export function marker(glimpse: Glimpse): (turn: Turn) => Marks {
  const { records } = glimpse;
  const id = lastOf(records, "sessionId");
  const first = records.find(({ timestamp }) => timestamp !== undefined);
  const noted = first?.type === "queue-operation" && first.operation === "enqueue" && string(first.timestamp);
  // After a very long first prompt, the first record that was seen is one from the file's end.
  const queuedAt = noted && glimpse.head.includes(noted) ? noted : undefined;
  return ({ sessionId, startedAt = "" }) => ({
    inherited: (id !== undefined && (sessionId ?? id) !== id) || Date.parse(startedAt) < Date.parse(queuedAt ?? ""),
  });
}
