import { type Case, type ClaimKind, instructionClaimKinds } from "@crossexamine/core";
import type { Report } from "./schema.ts";
import { plural } from "./text.ts";
import { type CaseView, presentCase } from "./wording/case.ts";
import { isSuspicion, standingOf, type Tone } from "./wording/standing.ts";

const instructionKinds = new Set<ClaimKind>(instructionClaimKinds);

/** An instruction file makes hundreds of statements. Those that were neither objected to nor run are only counted. */
export const isQuietInstruction = ({ claim, verdict, evidence }: Case): boolean =>
  instructionKinds.has(claim.kind) &&
  !["refuted", "warning", "blocked"].includes(verdict) &&
  !evidence.some(({ type }) => type === "run");

/** A seat's words that nothing bears out. Passed on, they would be an accusation without evidence. */
export const isHearsay = (each: Case): boolean => isSuspicion(each) || each.suggestion?.dropped === true;

/** A report of studies alone has nothing to count. */
export const hasTally = ({ cases, studies = [] }: Report): boolean => cases.length > 0 || studies.length === 0;

const urgency: Record<Tone, number> = { bad: 0, caution: 1, good: 2, quiet: 3 };

/** The Cases that may be passed on to others, the worst first. */
export const postable = ({ cases }: Report): Case[] =>
  cases
    .filter((each) => !isHearsay(each))
    .sort((one, other) => urgency[standingOf(one).tone] - urgency[standingOf(other).tone]);

/** The Prosecutor's hypotheses and failed attempts are suspicions too, so they stay behind. */
export function presentForPosting(shown: Case, quoteLimit?: number): CaseView {
  const view = presentCase(shown, quoteLimit);
  if (!view.hunt || shown.claim.kind !== "behaviour_changed") return view;
  return { ...view, hunt: { ...view.hunt, hypotheses: [], attempts: [] } };
}

export function describeWithheld({ cases }: Report): string[] {
  const count = cases.filter(isSuspicion).length;
  return count > 0 ? [`Counted as unchecked and not shown: ${plural(count, "suspicion")} that no test proved.`] : [];
}
