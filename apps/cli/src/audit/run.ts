import { chooseSeat } from "@crossexamine/seats";
import { type Audit, mergeAudits, parseShard, runAudit } from "@crossexamine/studies";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import { ownSettings, requireSandbox } from "@crossexamine/supervisor/trust";
import { untilInterrupted } from "../io/interrupt.ts";
import { clearStatus } from "../io/progress.ts";
import { showStudyStep } from "../io/study-output.ts";
import { readTextFile } from "../io/text.ts";
import { onFallback } from "../sandbox.ts";
import type { SeatOptions } from "../seat-options.ts";

export interface RunOptions extends SeatOptions {
  all?: boolean;
  shard?: string;
  /** In seconds. */
  budget: number;
  timeout?: number;
}

const largestResult = 20_000_000;

export const mergeFiles = (files: string[]): Audit =>
  mergeAudits(files.map((source) => ({ source, text: readTextFile(source, "--merge", largestResult) })));

/** The audit has projects of its own, so only the user's settings count. */
export async function auditJudge(options: RunOptions): Promise<Audit> {
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const settings = ownSettings();
  const seat = options.seat === undefined ? undefined : chooseSeat(knownSeats(), options);
  const sandbox = await requireSandbox(settings, { chosenBy: seat ? "model" : "user", onFallback });
  return untilInterrupted((signal) =>
    runAudit({
      sandbox,
      all: options.all,
      shard,
      attacker: seat && { seat, nominator: nominatorFor(allowances.audit), secrets: knownSecrets() },
      budgetMs: options.budget * 1000,
      deadlineMs: options.timeout && options.timeout * 1000,
      signal,
      onProgress: showStudyStep,
    }),
  ).finally(clearStatus);
}
