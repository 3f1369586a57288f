import { existsSync } from "node:fs";
import { join } from "node:path";
import { instructionSigns } from "@crossexamine/core/internal";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { openSnapshot } from "@crossexamine/verifier";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import { fields, string } from "../json.ts";
import type { Supervision } from "../supervision.ts";

const keptSessions = 100;
const longestCheckMs = 3_000;

interface DriftRequest {
  repository: Repository;
  session: string;
  /** Gives the state of the code now. */
  snapshot(): Promise<Snapshot | undefined>;
}

async function noticesSinceLastCheck(request: DriftRequest, supervision: Supervision, signal: AbortSignal) {
  const { repository, session } = request;
  const folder = openStateFolder(repository.stateDir, "instruction-looks");
  const name = fileNameFor([session, repository.root]);
  const lastTree = string(fields(folder.read(name)).tree);
  const current = await request.snapshot();
  if (!current || current.tree === lastTree) return [];
  folder.write(name, { tree: current.tree });
  supervision.afterAnswer(() => folder.keepNewest(keptSessions));
  const last = lastTree === undefined ? undefined : await openSnapshot(repository, lastTree);
  return last ? (await import("../since-earlier.ts")).staleInstructions(last, current, supervision, signal) : [];
}

/** Tells of the instructions that have gone stale since this session's last check. A fault here costs only the notice. */
export async function driftNotices(request: DriftRequest, supervision: Supervision): Promise<string[]> {
  // A project with no instructions at its root is spared the snapshot and the checker.
  if (!instructionSigns.some((name) => existsSync(join(request.repository.root, name)))) return [];
  const signal = AbortSignal.timeout(longestCheckMs);
  try {
    return await noticesSinceLastCheck(request, supervision, signal);
  } catch (error) {
    if (!signal.aborted) supervision.onFault(error);
    return [];
  }
}
