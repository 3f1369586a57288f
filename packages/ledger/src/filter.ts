import { InputError, instructionClaimKinds, type Verdict } from "@crossexamine/core";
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
  /** The code of the reason. */
  reason?: string;
  /** Only the statements of instruction files, or with false all but those. */
  statements?: boolean;
  /** The claim was made at or after this. Where a transcript does not say when, the examination's time counts. */
  since?: Moment;
  /** The claim was made before this. */
  until?: Moment;
  /** Literal text, in any letter case, in the quote, the reason, a command, a path or a failing test's name. */
  text?: string;
  /** Words in any order, each found as `text` is, or a Case's id, or a `FILE:LINE`. Quotation marks are ignored. */
  words?: string;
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

const placeOfClaim =
  "(SELECT lower(json_extract(body, '$.claim.source.file')) || ':' || ifnull(json_extract(body, '$.claim.source.line'), '') || ' '" +
  " FROM bodies WHERE bodies.seq = cases.seq)";
const isStatement = `kind IN (${instructionClaimKinds.map((kind) => `'${kind}'`).join(", ")})`;

function wordCondition(word: string): Condition {
  const inText = { sql: "instr(replace(search_text, '`', ''), ?) > 0", values: [word] };
  if (/^[0-9a-f]{6,12}$/.test(word)) return { sql: `(${inText.sql} OR id LIKE ?)`, values: [word, `${word}%`] };
  if (!/\w\.\w|:\d+$/.test(word)) return inText;
  // Reading a body is slow, so it is done only for a word that may name a file, and a claim that may stand in one.
  const inPlace = `((${isStatement} OR kind = 'behaviour_changed') AND instr(${placeOfClaim}, ?) > 0)`;
  return { sql: `(${inText.sql} OR ${inPlace})`, values: [word, /:\d+$/.test(word) ? `${word} ` : word] };
}

/** More words than these narrow a search no further. */
const mostWords = 32;

const wordsIn = (text: string) =>
  searchable(text)
    .replaceAll("`", "")
    .split(/\s+/)
    .flatMap((word) => word.replace(/^["'“”‘’«»]+|["'“”‘’«»…]{1,5}$/g, "") || [])
    .slice(0, mostWords);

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
  if (filter.reason !== undefined) add("reason_code = ?", storable(filter.reason));
  if (filter.statements !== undefined) add(filter.statements ? isStatement : `NOT ${isStatement}`);
  if (filter.since !== undefined) {
    const since = timeOf(filter.since, "since");
    // No claim is examined before it is made, and the time of the examination is the one with an index.
    add("created_at >= ? AND claimed_at >= ?", since, since);
  }
  if (filter.until !== undefined) add("claimed_at < ?", timeOf(filter.until, "until"));
  for (const { sql, values } of wordsIn(filter.words ?? "").map(wordCondition)) add(sql, ...values);
  if (filter.text) add("instr(search_text, ?) > 0", searchable(filter.text));
  return { sql: clauses.join(" AND "), values };
}
