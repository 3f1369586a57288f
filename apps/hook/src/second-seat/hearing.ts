import { type Case, maskSecrets, secretValues } from "@crossexamine/core";
import { withRemedy } from "@crossexamine/core/internal";
import { askSecondSeat } from "@crossexamine/examiner";
import { appendToLedger } from "@crossexamine/ledger";
import type { Nominator } from "@crossexamine/nominator";
import { type Seat, SeatError } from "@crossexamine/seats";
import { openSnapshot } from "@crossexamine/verifier/internal";
import { isFirstMention } from "@crossexamine/watchdog/internal";
import { withDoubts } from "../jobs/doubts.ts";
import { unattendedWorkspace } from "../jobs/examination.ts";
import { keepFault } from "../jobs/serve.ts";
import { mayHearAnother } from "./allowance.ts";
import { post } from "./inbox.ts";
import type { HearingJob } from "./send.ts";

export type { HearingJob };

/** Either may throw a `SeatError`. */
export interface Bench {
  seat(): Seat;
  nominator(): Nominator;
}

const longestHearingMs = 15 * 60_000;
const graceMs = 60_000;

async function casesOf(job: HearingJob, seat: Seat, nominator: Nominator): Promise<Case[]> {
  const { repository, tree, baselineTree, settings, running, earlierTurns } = job;
  const snapshot = await openSnapshot(repository, tree);
  if (!snapshot) return [];
  const baseline = baselineTree === undefined ? undefined : await openSnapshot(repository, baselineTree);
  const workspace = unattendedWorkspace(
    { repository, snapshot, baseline },
    settings,
    settings.hook.budgetSeconds * 1000,
  );
  const subject = { ...job, earlierTurns: async () => earlierTurns };
  const signal = AbortSignal.timeout(longestHearingMs);
  const { cases, failure } = await askSecondSeat(subject, { workspace, seat, nominator, signal });
  if (failure) throw failure;
  return cases.map((each) => withDoubts(each, { hasTranscript: true, running, tree }));
}

/** The life of the detached process. Nobody waits for it, so whatever goes wrong is kept for `cx doctor`. */
export async function holdHearing(job: HearingJob, bench: Bench): Promise<void> {
  const { repository, session, tree, settings } = job;
  // Nobody else would end this process, should something ignore the signal. Exiting also ends its children.
  setTimeout(() => process.exit(), longestHearingMs + graceMs).unref();
  const { dailyLimit } = settings.secondSeat;
  function tellOnceToday(topic: string, note: string): void {
    if (!isFirstMention(repository.stateDir, `${topic} ${new Date().toISOString().slice(0, 10)}`)) return;
    post(repository, { session, tree, cases: [], notes: [maskSecrets(note, secretValues(process.env))] });
  }
  try {
    const seat = bench.seat();
    if (!mayHearAnother(dailyLimit)) {
      return tellOnceToday(
        "daily limit",
        `The second seat rests until tomorrow: secondSeat.dailyLimit is ${dailyLimit}.`,
      );
    }
    const stored = appendToLedger(repository.stateDir, await casesOf(job, seat, bench.nominator()));
    const cases = stored.filter(({ verdict }) => verdict === "refuted" || verdict === "warning");
    if (cases.length > 0) post(repository, { session, tree, cases, notes: [] });
  } catch (error) {
    keepFault(error, { kind: "second seat", cwd: repository.root });
    if (error instanceof SeatError) tellOnceToday("failed seat", `No second opinion. ${withRemedy(error)}`);
  }
}
