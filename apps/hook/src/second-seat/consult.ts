import { type Repository, takeSnapshot } from "@crossexamine/verifier";
import { collect } from "./inbox.ts";
import { type Stop, sendToSecondSeat } from "./send.ts";

/** Sends a stop to the second seat. In mode `wait`, resolves to what it has found by the deadline. */
export async function consultSecondSeat(
  { repository, ...stop }: Omit<Stop, "snapshot"> & { repository: Repository },
  program: string[],
  deadline: number,
) {
  const waits = stop.settings.secondSeat.mode === "wait";
  const snapshot = await takeSnapshot(repository);
  await sendToSecondSeat({ ...stop, snapshot }, program, waits ? deadline : undefined);
  if (!waits) return undefined;
  const now = await takeSnapshot(repository);
  // A finding about another stop is no reason to hold this one back, and waits for the next prompt.
  const reading = { session: stop.session, now, onlyTree: snapshot.tree };
  const { cases, notes } = await collect("user", reading);
  return { cases, notices: notes, tree: now.tree, agentWasTold: () => collect("agent", reading) };
}
