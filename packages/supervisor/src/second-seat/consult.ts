import { takeSnapshot } from "@crossexamine/verifier";
import { openStateFolder } from "@crossexamine/watchdog";
import { takeResults } from "../inbox/inbox.ts";
import type { Examination } from "../stop/decide.ts";
import type { Stop } from "../stop/read-stop.ts";
import type { Supervision } from "../supervision.ts";
import { sendToSecondSeat } from "./send.ts";

export interface SeatExamination extends Examination {
  /** The marks for the decision. An agent that is not told now is told with the next prompt. */
  deliveryMarks(options: { agentIsTold: boolean }): Promise<string[]>;
}

/** After a seat was late, no stop waits for this long. A seat that hangs would otherwise use up every stop's budget. */
const noWaitingMs = 60 * 60_000;
const tooLate = "The second seat did not answer in time. For an hour, its findings come with your next prompt.";

/** Sends a stop to the second seat, if there is one. In mode `wait`, it resolves to what was found by the deadline. */
export async function consultSecondSeat(stop: Stop, supervision: Supervision): Promise<SeatExamination | undefined> {
  const { repository, settings, event } = stop;
  const { secondSeatProgram, answeringPid } = supervision;
  if (settings.secondSeat.mode === "off" || !secondSeatProgram) return undefined;
  const state = openStateFolder(repository.stateDir, "second-seat");
  const wasLate = Math.abs(Date.now() - Number(state.read("late-at") ?? 0)) < noWaitingMs;
  const waits = settings.secondSeat.mode === "wait" && !wasLate;

  const deadline = waits ? supervision.setBudget(settings.hook.budgetSeconds).forChecks : undefined;
  const snapshot = await takeSnapshot(repository);
  const isLate = await sendToSecondSeat(stop, snapshot, secondSeatProgram, deadline);
  if (!waits) return undefined;
  if (isLate) {
    state.write("late-at", Date.now());
    return { cases: [], notices: [tooLate], deliveryMarks: async () => [] };
  }

  const now = await takeSnapshot(repository);
  // A result about another stop is no reason to hold this one back, and waits for the next prompt.
  const request = { session: event.session, now, onlyTree: snapshot.tree, answeringPid, settings };
  const { cases, notices, deliveryMarks: userMarks } = await takeResults("user", request);
  const deliveryMarks: SeatExamination["deliveryMarks"] = async ({ agentIsTold }) =>
    agentIsTold ? [...userMarks, ...(await takeResults("agent", request)).deliveryMarks] : userMarks;
  return { cases, notices, tree: now.tree, deliveryMarks };
}
