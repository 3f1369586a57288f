import {
  type Case,
  type Evidence,
  type Failure,
  type KnownRuling,
  type ReasonFor,
  ruling,
  type Verdict,
} from "@crossexamine/core";

/** The part of a Case that examining decides. */
export type Conclusion = KnownRuling &
  Pick<Case, "evidence" | "failures" | "facts" | "gates" | "work" | "shown" | "notRun">;

const keptFailures = 20;

export function conclusionFrom(decided: KnownRuling, evidence: Evidence[], failures: Failure[] = []): Conclusion {
  return { ...decided, evidence, ...(failures.length > 0 && { failures: failures.slice(0, keptFailures) }) };
}

const withVerdict =
  <Given extends Verdict>(verdict: Given) =>
  (code: ReasonFor<Given>, message: string, evidence: Evidence[] = [], failures?: Failure[]): Conclusion =>
    conclusionFrom(ruling(verdict, code, message), evidence, failures);

export const proven = withVerdict("proven");
export const refuted = withVerdict("refuted");
export const warning = withVerdict("warning");
export const silent = withVerdict("insufficient_evidence");
