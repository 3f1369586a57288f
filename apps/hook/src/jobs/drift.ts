import { existsSync } from "node:fs";
import { join } from "node:path";
import { mayCauseDrift } from "@crossexamine/instructions/internal";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { changedPaths, openSnapshot } from "@crossexamine/verifier/internal";
import { digest, keepNewest, readState, writeWhole } from "@crossexamine/watchdog/internal";
import { fields, string } from "../json.ts";
import type { Shift } from "./serve.ts";

/** A project with none of these is spared the snapshot and the checker. */
const signsOfInstructions = [
  ...["AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "GEMINI.md", ".claude/CLAUDE.md", ".claude/rules"],
  ...[".cursor/rules", ".cursorrules", ".github/copilot-instructions.md", ".github/instructions"],
];
const keptSessions = 100;
const longestLookMs = 3_000;

interface Look {
  repository: Repository;
  session: string;
  now(): Promise<Snapshot | undefined>;
}

async function noticesSinceLastLook({ repository, session, now }: Look, shift: Shift, signal: AbortSignal) {
  const folder = join(repository.stateDir, "instruction-looks");
  const file = join(folder, digest([session, repository.root]));
  const lastTree = string(fields(readState(file)).tree);
  const current = await now();
  if (!current || current.tree === lastTree) return [];
  writeWhole(file, JSON.stringify({ tree: current.tree }));
  shift.afterwards(() => keepNewest(folder, keptSessions));
  const last = lastTree === undefined ? undefined : await openSnapshot(repository, lastTree);
  if (!last || !(await changedPaths(last, current)).some(mayCauseDrift)) return [];
  return (await import("./stale-instructions.ts")).staleInstructions(last, repository, shift, signal);
}

/** Tells of the instructions that have gone stale since this session's last look. A fault here costs only the notice. */
export async function driftNotices(look: Look, shift: Shift): Promise<string[]> {
  if (!signsOfInstructions.some((name) => existsSync(join(look.repository.root, name)))) return [];
  const signal = AbortSignal.timeout(longestLookMs);
  try {
    return await noticesSinceLastLook(look, shift, signal);
  } catch (error) {
    if (!signal.aborted) shift.report(error);
    return [];
  }
}
