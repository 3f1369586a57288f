// An early run is wasted if the agent edits again. These rules start no further one once a turn has spent its share.
import type { Case } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { openStateFolder } from "@crossexamine/watchdog";
import { fields } from "../json.ts";
import { notesOf, timeOf } from "./notes.ts";

const quietMs = { least: 1_500, most: 15_000 };
const leastAllowedMs = 10_000;
/** One slow examination, such as the first with cold caches, must not count for ever. */
const fading = 0.8;

const stateOf = ({ stateDir }: Repository) => openStateFolder(stateDir);
const usualCostOf = (repository: Repository) => Number(stateOf(repository).read("check-time")) || 0;

/** Remembers how long the checks of a whole examination took. */
export function noteCost(repository: Repository, cases: Case[]): void {
  const runs = cases.flatMap(({ work, evidence }) => (work ? evidence.filter((each) => each.type === "run") : []));
  const ms = runs.reduce((sum, { role, durationMs }) => sum + (role === "subject" ? durationMs : 0), 0);
  if (ms > 0) stateOf(repository).write("check-time", Math.max(ms, usualCostOf(repository) * fading));
}

export interface Allowance {
  /** How long the agent must have been quiet before checks start. It grows with what has been spent. */
  quietMs: number;
  isUsedUp: boolean;
  spend(ms: number): void;
}

/** What is left for early runs since the agent last stopped, or since the turn began with this tree. */
export function allowanceFor(repository: Repository, session: string, tree: string): Allowance {
  const start = `${tree} ${timeOf(session, "stopped")}`;
  const stored = fields(notesOf(session).read("spent"));
  let spentMs = stored.start === start ? Number(stored.ms) || 0 : 0;
  return {
    quietMs: Math.min(quietMs.least + spentMs, quietMs.most),
    isUsedUp: spentMs >= Math.max(leastAllowedMs, usualCostOf(repository) / 2),
    spend(ms) {
      spentMs += ms;
      notesOf(session).write("spent", { start, ms: spentMs });
    },
  };
}
