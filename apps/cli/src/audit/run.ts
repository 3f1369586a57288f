import { type Audit, mergeAudits, runAudit } from "@crossexamine/studies";
import { parseShard } from "@crossexamine/studies/internal";
import { untilInterrupted } from "../io/interrupt.ts";
import { clearStatus } from "../io/progress.ts";
import { showStudyStep } from "../io/study-output.ts";
import { readTextFile } from "../io/text.ts";
import { chooseSeat, knownSeats, knownSecrets, nominatorFor, type SeatOptions } from "../seats.ts";
import { ownSettings, requireSandbox } from "../workspace.ts";

export interface RunOptions extends SeatOptions {
  all?: boolean;
  shard?: string;
  /** In seconds. */
  budget: number;
  timeout?: number;
}

const largestResult = 20_000_000;
const seatAllowance = { calls: 1500, tokens: 10_000_000 };

export const mergeFiles = (files: string[]): Audit =>
  mergeAudits(files.map((source) => ({ source, text: readTextFile(source, "--merge", largestResult) })));

/** The audit has projects of its own, so only the user's settings count. */
export async function auditJudge(options: RunOptions): Promise<Audit> {
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const settings = ownSettings();
  const seat = options.seat === undefined ? undefined : chooseSeat(options);
  const sandbox = await requireSandbox(settings, { allowCopy: !seat });
  return untilInterrupted((signal) =>
    runAudit({
      sandbox,
      all: options.all,
      shard,
      attacker: seat && { seat, nominator: nominatorFor(seatAllowance, () => {}), secrets: knownSecrets(knownSeats()) },
      budgetMs: options.budget * 1000,
      deadlineMs: options.timeout && options.timeout * 1000,
      signal,
      onProgress: showStudyStep,
    }),
  ).finally(clearStatus);
}
