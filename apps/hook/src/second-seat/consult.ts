import { join } from "node:path";
import { type Repository, takeSnapshot } from "@crossexamine/verifier";
import { readState, writeWhole } from "@crossexamine/watchdog/internal";
import { collect } from "./inbox.ts";
import { type Stop, sendToSecondSeat } from "./send.ts";

/** A seat that hangs would otherwise cost every stop its whole budget. */
const impatienceMs = 60 * 60_000;
const tooLate = "The second seat did not answer in time. For an hour, its findings come with your next prompt.";

/** Sends a stop to the second seat. In mode `wait`, resolves to what it has found by the deadline. */
export async function consultSecondSeat(
  { repository, ...stop }: Omit<Stop, "snapshot"> & { repository: Repository },
  program: string[],
  deadline: number,
) {
  const lateness = join(repository.stateDir, "second-seat", "late-at");
  const wasLate = Math.abs(Date.now() - Number(readState(lateness) ?? 0)) < impatienceMs;
  const waits = stop.settings.secondSeat.mode === "wait" && !wasLate;
  const snapshot = await takeSnapshot(repository);
  const isLate = await sendToSecondSeat({ ...stop, snapshot }, program, waits ? deadline : undefined);
  if (!waits) return undefined;
  if (isLate) {
    writeWhole(lateness, String(Date.now()));
    return { cases: [], notices: [tooLate] };
  }
  const now = await takeSnapshot(repository);
  // A finding about another stop is no reason to hold this one back, and waits for the next prompt.
  const reading = { session: stop.session, now, onlyTree: snapshot.tree };
  const { cases, notes, receipts } = await collect("user", reading);
  const receiptsOfAgent = async () => (await collect("agent", reading)).receipts;
  return { cases, notices: notes, tree: now.tree, receipts, receiptsOfAgent };
}
