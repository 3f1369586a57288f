import type { Case, Evidence, Failure, Ruling, Verdict } from "@crossexamine/core";
import { ruling } from "@crossexamine/core/internal";

/** The part of a Case that examining decides. */
export type Finding = Pick<Case, "verdict" | "reason" | "evidence" | "failures" | "gates">;

const keptFailures = 20;

export function findingFrom(decided: Ruling, evidence: Evidence[], failures: Failure[] = []): Finding {
  return { ...decided, evidence, ...(failures.length > 0 && { failures: failures.slice(0, keptFailures) }) };
}

const withVerdict =
  (verdict: Verdict) =>
  (code: string, message: string, evidence: Evidence[] = [], failures?: Failure[]): Finding =>
    findingFrom(ruling(verdict, code, message), evidence, failures);

export const proven = withVerdict("proven");
export const refuted = withVerdict("refuted");
export const warning = withVerdict("warning");
export const silent = withVerdict("insufficient_evidence");
