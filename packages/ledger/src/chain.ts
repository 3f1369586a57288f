import { createHash } from "node:crypto";
import { InputError } from "@crossexamine/core";
import type { Database } from "./driver.ts";
import { startAfresh } from "./faults.ts";

export interface Link {
  seq: number;
  hash: string;
}

/** `base` is the last pruned link, which the first stored Case follows; `head` is the last one appended. */
export interface ChainEnds {
  base: Link;
  head: Link;
  /** Studies have a chain of their own, since they are pruned in another order than they were stored in. */
  studiesHash: string;
}

export const linkHash = (previousHash: string, body: string): string =>
  createHash("sha256").update(`${previousHash}\n${body}`).digest("hex");

/** This is undefined if the row that records the ends of the chain has been removed. */
export function chainEnds(database: Database): ChainEnds | undefined {
  const row = database.prepare("SELECT * FROM chain").get();
  if (!row) return undefined;
  return {
    base: { seq: Number(row.base_seq), hash: String(row.base_hash) },
    head: { seq: Number(row.head_seq), hash: String(row.head_hash) },
    studiesHash: String(row.studies_hash),
  };
}

export function endsToExtend(database: Database): ChainEnds {
  const ends = chainEnds(database);
  if (!ends) throw new InputError("The ledger is damaged: the ends of its chain are missing", startAfresh);
  return ends;
}
