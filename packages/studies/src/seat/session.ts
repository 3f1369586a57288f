import { type Case, type Hunt, hasReason, InputError, withRemedy } from "@crossexamine/core";
import type { HunterOptions, HuntFailure } from "@crossexamine/prover";
import { judgeFlip, type Snapshot } from "@crossexamine/verifier";
import { type EditableSubject, openSubject, type Proof, requireEditor, requireProof } from "../shared/subject.ts";
import { figuresOf } from "../shared/wording.ts";
import type { Lab, StudyContext } from "../study.ts";

/** A Case, ready for a seat to work on. */
export interface Session {
  /** Without a fix, its `fixed` state is the buggy one, and `flipped` names the tests that fail. */
  subject: EditableSubject;
  hasFix: boolean;
  /** The buggy state without the fix's test files. It is all that a seat may read. */
  original: Snapshot;
  seats: [HunterOptions, ...HunterOptions[]];
}

function reproductionIn(stored: Case | undefined): Proof | undefined {
  if (!stored || !hasReason(stored, "reproduced_without_fix")) return undefined;
  const start = stored.evidence.findLastIndex(({ type }) => type === "flip");
  const [opening, ...later] = stored.evidence.slice(start);
  const flipped = judgeFlip(stored.evidence).failures.map(({ name }) => name);
  if (opening?.type !== "flip" || flipped.length === 0) return undefined;
  const check = { ...opening.check, fixed: opening.check.fixed ?? opening.check.buggy };
  return { stored, flipped, opening: { ...opening, check }, trials: later.filter((each) => each.type === "trial") };
}

export async function openSession(context: StudyContext, needs: "proof" | "reproduction"): Promise<Session> {
  const { stored, lab, meter } = context;
  const reproduction = needs === "reproduction" ? reproductionIn(stored) : undefined;
  const proof = reproduction ?? requireProof(stored);
  const editor = await requireEditor(proof);
  const [first, ...others] = (lab.seats?.() ?? []).map((each) => ({ ...each, signal: meter.signal }));
  if (!first) throw new InputError("This study needs a seat", "`cx seats` shows how to add one.");
  // Whoever wrote the Case's test, what runs now is a model's.
  const guarded: Lab = { ...lab, trialSettings: (_, repository) => lab.trialSettings("model", repository) };
  const subject = { ...(await openSubject(proof, { ...context, lab: guarded })), editor };
  const original = (await lab.statesOf(proof.stored)).get(proof.opening.check.buggy.tree) ?? subject.buggy;
  return { subject, hasFix: !reproduction, original, seats: [first, ...others] };
}

/** Ends the work, and keeps what it has found. */
export function stopFor(failure: HuntFailure, { meter }: EditableSubject): never {
  return meter.stop(failure.kind === "budget" || failure.kind === "cancelled" ? undefined : withRemedy(failure));
}

export const labelOf = ({ seat }: Pick<Hunt, "seat">): string => `${seat.name} (${seat.model ?? "its default model"})`;

export function seatFigures({ seat, usage }: Pick<Hunt, "seat" | "usage">) {
  return figuresOf({
    Seat: labelOf({ seat }),
    Tokens: `${usage.inputTokens} in, ${usage.outputTokens} out`,
  });
}
