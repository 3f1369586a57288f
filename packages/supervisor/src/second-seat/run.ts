import { type Case, maskSecrets, secretValues, withRemedy } from "@crossexamine/core";
import { askSecondSeat } from "@crossexamine/examiner";
import { appendToLedger } from "@crossexamine/ledger";
import { chooseSeat, type Seat, SeatError } from "@crossexamine/seats";
import { openSnapshot } from "@crossexamine/verifier";
import { saveResult } from "../inbox/inbox.ts";
import { registerUserEcosystems } from "../plugins/ecosystems.ts";
import { allowances } from "../seats/allowances.ts";
import { knownSeats, nominatorFor } from "../seats/user-seats.ts";
import { takeDailyTurn, today } from "../state/daily-limit.ts";
import { keepFault } from "../state/hook-errors.ts";
import { isFirstMention } from "../state/mentions.ts";
import { withDoubts } from "../stop/doubts.ts";
import { unattendedWorkspace } from "../unattended.ts";
import type { SecondSeatJob } from "./send.ts";

const longestJobMs = 15 * 60_000;

async function casesOf(job: SecondSeatJob, seat: Seat): Promise<Case[]> {
  const { repository, tree, baselineTree, settings, running, earlierTurns } = job;
  const snapshot = await openSnapshot(repository, tree);
  if (!snapshot) return [];
  const baseline = baselineTree === undefined ? undefined : await openSnapshot(repository, baselineTree);
  const deadlineMs = settings.hook.budgetSeconds * 1000;
  const workspace = unattendedWorkspace({ repository, snapshot, baseline }, settings, { deadlineMs });
  const subject = { ...job, earlierTurns: async () => earlierTurns };
  const nominator = nominatorFor(allowances.secondSeat);
  const signal = AbortSignal.timeout(longestJobMs);
  const { cases, failure } = await askSecondSeat(subject, { workspace, seat, nominator, signal });
  if (failure) throw failure;
  return cases.map((each) => withDoubts(each, { hasTranscript: true, sawStart: true, running, tree }));
}

function tellOnceToday({ repository, session, tree }: SecondSeatJob, topic: string, note: string): void {
  if (!isFirstMention(repository.stateDir, `${topic} ${today()}`)) return;
  saveResult(repository, { session, tree, cases: [], notes: [maskSecrets(note, secretValues(process.env))] });
}

/**
 * Asks a second seat about a turn, for at most 15 minutes, and saves the result for a hook to deliver.
 * Nobody waits for this, so whatever goes wrong is kept for `cx doctor`.
 */
export async function runSecondSeat(job: SecondSeatJob): Promise<void> {
  const { repository, session, tree, settings, origin } = job;
  const { dailyLimit } = settings.secondSeat;
  try {
    await registerUserEcosystems();
    const seat = chooseSeat(knownSeats(), { ...settings.secondSeat, independentOf: origin });
    if (!takeDailyTurn(dailyLimit)) {
      const note = `The second seat has reached today's limit, and is not asked again until midnight UTC: secondSeat.dailyLimit is ${dailyLimit}.`;
      return tellOnceToday(job, "daily limit", note);
    }
    const stored = appendToLedger(repository.stateDir, await casesOf(job, seat));
    const cases = stored.filter(({ verdict }) => verdict === "refuted" || verdict === "warning");
    if (cases.length > 0) saveResult(repository, { session, tree, cases, notes: [] });
  } catch (error) {
    keepFault(error, { kind: "second seat", cwd: repository.root });
    if (error instanceof SeatError) tellOnceToday(job, "failed seat", `No second opinion. ${withRemedy(error)}`);
  }
}
