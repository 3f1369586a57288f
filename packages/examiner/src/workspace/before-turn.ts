import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Turn } from "@crossexamine/slicer";
import type { Repository } from "@crossexamine/verifier";
import { lastSeen } from "../files/file-history.ts";
import { actionsOf } from "../record/actions.ts";
import { readAtTurnStart } from "./turn-starts.ts";

/**
 * The file on disk, so that a user's edit after the turn counts; but as the turn found it if the agent touched it.
 * Undefined if there is none.
 */
export async function readUnlessTouched(repository: Repository, path: string, turn?: Turn) {
  if (turn && lastSeen(path, actionsOf(turn)).state !== "untouched") return readAtTurnStart(repository, path, turn);
  const file = join(repository.root, path);
  return existsSync(file) ? readFileSync(file) : undefined;
}
