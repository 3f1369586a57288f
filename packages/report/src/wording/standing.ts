import type { Case, ReasonCode, Verdict } from "@crossexamine/core";
import { verdictLabels } from "../describe.ts";
import { oneLine } from "../text.ts";
import { reword } from "./sides.ts";

export type Tone = "good" | "bad" | "caution" | "quiet";

/** How an outcome reads at a glance. */
export interface Standing {
  label: string;
  mark: string;
  tone: Tone;
}

/** A Case, or the ledger's summary of one. */
type Outline = Pick<Case, "claim" | "verdict" | "reason" | "finding" | "suggestion">;

const marks: Record<Tone, string> = { good: "✓", bad: "✗", caution: "!", quiet: "·" };

export const standing = (label: string, tone: Tone, mark = marks[tone]): Standing => ({ label, mark, tone });

export const reproduced = standing("reproduced, not proven", "caution", "?");

/** The Prosecutor proved that behaviour changed, which is bad news although the verdict is `proven`. */
export const isFinding = ({ claim, verdict }: Outline): boolean =>
  claim.kind === "behaviour_changed" && verdict === "proven";

/** The Prosecutor's seat suspected a change, and nothing proved it. */
export const isSuspicion = ({ claim, verdict }: Outline): boolean =>
  claim.kind === "behaviour_changed" && verdict !== "proven";

const tones: Partial<Record<Verdict, Tone>> = {
  proven: "good",
  refuted: "bad",
  warning: "caution",
  blocked: "caution",
};

export function standingOf(shown: Outline): Standing {
  const { verdict, finding, suggestion } = shown;
  if (isFinding(shown)) {
    return finding?.label === "unintended" ? standing("regression", "bad") : standing("behaviour change", "caution");
  }
  if (verdict !== "insufficient_evidence") return standing(verdictLabels[verdict], tones[verdict] ?? "quiet");
  if (suggestion?.dropped) return standing("dropped", "quiet");
  if (isSuspicion(shown)) return standing("suspected", "quiet", "?");
  return shown.reason.code === ("reproduced_without_fix" satisfies ReasonCode)
    ? reproduced
    : standing(verdictLabels[verdict], "quiet", "?");
}

function leadOf({ claim, suggestion }: Outline): string | undefined {
  if (suggestion?.dropped || claim.kind === "behaviour_changed") return "a seat says:";
  return suggestion?.quoteOf === "request" ? "asked:" : undefined;
}

/** The Claim's words. `lead` goes before those that are not the claimant's own. */
export const quoteOf = (shown: Outline, limit?: number): { lead?: string; text: string } => ({
  lead: leadOf(shown),
  text: oneLine(shown.claim.text, limit),
});

export const reasonOf = ({ claim, reason }: Outline): string => oneLine(reword(reason.message, claim.kind), 500);
