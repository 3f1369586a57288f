import {
  type Attempt,
  type Evidence,
  type Hypothesis,
  hasReason,
  InputError,
  type Reason,
  type ReasonFor,
  type Ruling,
  ruling,
  withRemedy,
} from "@crossexamine/core";
import { listSnapshotFiles, type TestFile } from "@crossexamine/verifier";
import type { State } from "../states.ts";
import type { HuntFailure } from "./hunter.ts";

/** What became of one test of a seat's. */
export type Judgement = Pick<Attempt, "outcome" | "reason" | "gates" | "evidence">;

export const refused = (reason: Reason, evidence: Evidence[] = []): Judgement => ({
  outcome: "refused",
  reason,
  evidence,
});

export const withoutRunner = ({ path }: TestFile): Judgement =>
  refused({ code: "unsupported_test", message: `No supported runner takes ${path}.` });

/** The paths that a new test may not take. */
export async function pathsOf(states: readonly State[]): Promise<Set<string>> {
  return new Set((await Promise.all(states.map(({ snapshot }) => listSnapshotFiles(snapshot)))).flat());
}

/** A place that the seat made up is dropped. `lines` is the length of its file, if there is such a file. */
export function grounded({ summary, file, line = 0 }: Hypothesis, lines: number | undefined): Hypothesis {
  return lines === undefined ? { summary } : { summary, file, line: line >= 1 && line <= lines ? line : undefined };
}

export type Judge = <Result>(candidate: object, run: () => Promise<Result>) => Promise<Result | Judgement>;

/** Runs each candidate of one hunt once. What stops a run becomes its refusal, so that earlier attempts are not lost. */
export function createJudge(signal: AbortSignal | undefined): Judge {
  const tried = new Set<string>();
  return async (candidate, run) => {
    const key = JSON.stringify(candidate);
    // Sending a test again would be a second draw for one that flips by chance.
    if (tried.has(key)) return refused({ code: "repeated_attempt", message: "This test was tried before." });
    tried.add(key);
    try {
      return await run();
    } catch (error) {
      if (signal?.aborted) return refused({ code: "cancelled", message: "Its runs were cancelled." });
      if (!(error instanceof InputError)) throw error;
      return refused({ code: "not_started", message: withRemedy(error) });
    }
  };
}

/** The ruling on a hunt that something other than its tests has ended. */
export function cutShort(
  attempts: readonly Attempt[],
  stop: "cancelled" | HuntFailure | undefined,
): Ruling | undefined {
  const unproven = (code: ReasonFor<"insufficient_evidence">, message: string) =>
    ruling("insufficient_evidence", code, message);
  const last = attempts.at(-1);
  if (stop === "cancelled") return unproven("cancelled", "The search was cancelled.");
  if (stop) return unproven("seat_failed", `The seat failed: ${stop.message}`);
  return last && hasReason(last, "not_started") ? unproven("not_started", last.reason.message) : undefined;
}
