import type { RunEvidence } from "@crossexamine/core";
import type { FailureKind, Usage } from "@crossexamine/nominator";
import * as z from "zod/mini";
import type { ProposedCheck } from "./facts/proposal.ts";

export type Stage = "probe" | "frame" | "answer" | "review" | "decision";

const section = () => z.string().check(z.trim(), z.minLength(1));

/** Reasons come before the verdict, since a model writes the fields in this order. */
export const Decision = z.object({
  agreed: z.string(),
  clashed: z.string(),
  fullAgreement: z.boolean(),
  caught: z.string(),
  verdict: section(),
  doFirst: section(),
});
export type Decision = z.infer<typeof Decision>;

export interface Member {
  seat: string;
  family?: string;
  model?: string;
}

export interface Side extends Member {
  /** The other side and the chairman know this side only by its label. */
  label: string;
  /** The point of view that it was told to take. It has one only if both sides are of one family. */
  lens?: string;
  answer?: string;
  /** Its review of the other side's answer. */
  review?: string;
  /** The disputed facts that its review asked to have looked up. */
  checks?: ProposedCheck[];
}

/** What looking showed about a disputed fact. It is an observation, and no ruling on who was right. */
export interface CheckedFact {
  check: ProposedCheck;
  /** False if nothing could be learnt, in which case the fact stays opinion. */
  settled: boolean;
  observation: string;
  run?: RunEvidence;
}

export interface StageFailure {
  stage: Stage;
  seat: string;
  kind: FailureKind;
  message: string;
  remedy: string;
  /** What the seat sent instead of the required form. */
  unusableAnswer?: string;
}

export interface CallRecord extends Usage {
  stage: Stage;
  seat: string;
  model?: string;
  durationMs: number;
}

/** Everything that a question has yielded so far. All but `findings` is opinion. */
export interface Hearing {
  /** As the user put it. */
  question: string;
  /** As the seats saw it. */
  framing?: string;
  sameFamily: boolean;
  sides: Side[];
  chairman: Member;
  findings: CheckedFact[];
  decision?: Decision;
  /** What ended the hearing early. */
  failures: StageFailure[];
  /** What the reader should know, such as a seat that was passed over. */
  notes: string[];
  calls: CallRecord[];
}
