import { InputError, type Verdict } from "@crossexamine/core";
import { bestOf } from "./claims/filing.ts";
import { searchable, storable } from "./columns.ts";
import type { SqlValue } from "./driver.ts";

/** A Date, or an ISO 8601 date or time. A date alone means midnight UTC. */
export type Moment = Date | string;

/** A Case must meet every condition given. */
export interface CaseFilter {
  /** A Case may have any of these verdicts. An empty list allows all. */
  verdicts?: readonly Verdict[];
  /** Only the Cases that ended in silence: `insufficient_evidence`. */
  silent?: boolean;
  kind?: string;
  agent?: string;
  via?: string;
  session?: string;
  /** Created at or after. */
  since?: Moment;
  /** Created before. */
  until?: Moment;
  /** Literal text, in any letter case, in the quote, the reason, a command, a path or a failing test's name. */
  text?: string;
  /** Also the Cases that a better one about the same claim has superseded. */
  all?: boolean;
}

export interface Page {
  limit?: number;
  offset?: number;
}

const isoDate = /^\d{4}-\d\d-\d\d/;

export function timeOf(moment: Moment, name: string): number {
  // Date.parse alone would take "5" for May 2001.
  const time = typeof moment === "string" && !isoDate.test(moment) ? Number.NaN : new Date(moment).getTime();
  if (!Number.isNaN(time)) return time;
  const message = `For ${name}, expected a date, received ${JSON.stringify(String(moment))}`;
  throw new InputError(message, "Write it as 2026-01-31 or 2026-01-31T09:00:00Z.");
}

export function wholeNumber(value: number, name: string): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new InputError(`For ${name}, expected a whole number, received ${value}`, "Give 0 or more.");
}

/** The values of `LIMIT ? OFFSET ?`. */
export const boundsOf = ({ limit, offset = 0 }: Page): number[] => [
  limit === undefined ? -1 : wholeNumber(limit, "limit"),
  wholeNumber(offset, "offset"),
];

export interface Condition {
  sql: string;
  values: SqlValue[];
}

export function conditionOf(filter: CaseFilter): Condition {
  const clauses = ["TRUE"];
  const values: SqlValue[] = [];
  const add = (clause: string, ...bound: SqlValue[]) => {
    clauses.push(clause);
    values.push(...bound);
  };

  if (filter.verdicts?.length) add(`verdict IN (${filter.verdicts.map(() => "?").join(", ")})`, ...filter.verdicts);
  if (filter.silent) add("verdict = ?", "insufficient_evidence" satisfies Verdict);
  const equalIn = (...columns: ("kind" | "agent" | "via" | "session")[]) =>
    columns.flatMap((column) => (filter[column] === undefined ? [] : { column, value: storable(filter[column]) }));
  for (const { column, value } of equalIn("kind", "agent", "via", "session")) add(`${column} = ?`, value);
  // Whoever asks for one source gets the best that this source found, even if another found better.
  const source = equalIn("via", "session");
  if (!filter.all && source.length === 0) add("superseded = 0");
  if (!filter.all && source.length > 0) {
    const ofSource = source.map(({ column }) => `${column} = ?`).join(" AND ");
    add(`(superseded = 0 OR seq = ${bestOf("cases.claim", ofSource)})`, ...source.map(({ value }) => value));
  }
  if (filter.since !== undefined) add("created_at >= ?", timeOf(filter.since, "since"));
  if (filter.until !== undefined) add("created_at < ?", timeOf(filter.until, "until"));
  if (filter.text) add("instr(search_text, ?) > 0", searchable(filter.text));
  return { sql: clauses.join(" AND "), values };
}
