import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@crossexamine/core";
import { openLedger } from "@crossexamine/ledger";
import { plural } from "@crossexamine/report/internal";
import { ledgerFolder, type Place } from "../place.ts";
import { ok, problem, type StatusLine } from "./status.ts";

const lockWaitMs = 2_000;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function requireWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch (cause) {
    const message = `${path} is read-only, and the hook bounces nothing that it cannot record`;
    throw new InputError(message, "Make it writable.", { cause });
  }
}

export function checkLedger({ repository }: Place): StatusLine[] {
  const ledger = openLedger(ledgerFolder(repository), { busyTimeoutMs: lockWaitMs });
  try {
    requireWritable(nearestExisting(ledger.path));
    const { ok: intact, checked, problems } = ledger.verify();
    if (intact) return [ok(checked > 0 ? `${plural(checked, "Case")}, intact, in ${ledger.path}` : "No Cases yet.")];
    const remedy = `\`cx ledger verify\` lists every fault. To start afresh, move ${ledger.path} away.`;
    return [problem({ message: `The ledger is not intact. ${problems[0]?.message}`, remedy })];
  } finally {
    ledger.close();
  }
}
