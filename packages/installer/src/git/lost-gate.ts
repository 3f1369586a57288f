import { dirname } from "node:path";
import { isWithin } from "@crossexamine/core";
import { saveRecord } from "../apply.ts";
import { readBytes, realLocation } from "../files.ts";
import { readRecord, recordPathOf } from "../install-record.ts";
import type { Environment } from "../model.ts";
import { findHooksFolder } from "./hooks-folder.ts";
import { locateGate } from "./location.ts";
import { gateIn } from "./script.ts";

/**
 * Whether git no longer runs a commit gate that was installed for this repository, as after a hook manager has
 * rewritten the hook or moved the hooks folder. The gate is then forgotten, so each loss is reported once.
 */
export async function takeLostGate(repository: { root: string; commonDir: string }, env: Environment) {
  const { root, commonDir } = repository;
  const record = readRecord(recordPathOf(env));
  // A repository may lie inside another, so a gate that is merely somewhere below the root is not enough.
  const isHere = (gate: string) => isWithin(gate, commonDir) || dirname(dirname(gate)) === root;
  if (!record.gates.some(isHere)) return false;
  const hooksFolder = await findHooksFolder({ folder: root, repository });
  if (hooksFolder === undefined || gateIn(readBytes(locateGate(hooksFolder, root).path)?.toString() ?? ""))
    return false;
  saveRecord(realLocation(recordPathOf(env)), { ...record, gates: record.gates.filter((gate) => !isHere(gate)) });
  return true;
}
