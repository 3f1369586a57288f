import type { Case } from "@crossexamine/core";
import type { Omission, ReviewRange } from "@crossexamine/prover";
import { type ChangeReview, type ReviewPlan, type ReviewSummary, summariseReview } from "@crossexamine/prover";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";

type Found = ChangeReview["findings"][number];

export interface ReviewReport extends Report {
  review: ReviewSummary;
}

interface ReviewRun {
  range: ReviewRange;
  plan: ReviewPlan;
  review: ChangeReview;
  /** The findings and the suspicions, as they were stored. */
  cases: Case[];
  notes: string[];
  isCancelled: boolean;
}

/** Each of these gaps gets a line of its own. Other files that were left out are only counted. */
const gaps: Partial<Record<Omission["reason"], string>> = {
  budget: "Not examined, for want of budget (see --parts)",
  seat_failed: "Not examined, as the seat failed",
  cancelled: "Not examined, as the review was cancelled",
};
const kinds: Partial<Record<Omission["reason"], string>> = {
  binary: "binary or very large",
  secret: "secret or decrypted",
  no_edit: "with no edited line",
  unsupported: "of an unsupported type",
};
const listedGaps = 6;

function describeGaps(omitted: readonly Omission[]): string[] {
  return Object.entries(gaps).flatMap(([reason, heading]) => {
    const places = omitted
      .filter((each) => each.reason === reason)
      .map(({ path, lines }) => `${path}:${lines?.join("-")}`);
    const more = places.length > listedGaps ? ` and ${places.length - listedGaps} more` : "";
    return places.length > 0 ? `${heading}: ${places.slice(0, listedGaps).join(", ")}${more}.` : [];
  });
}

function countExcluded(omitted: readonly Omission[]): string {
  const reasons = omitted.map(({ reason }) => reason).filter((reason) => !gaps[reason]);
  const count = (reason: Omission["reason"]) => reasons.filter((each) => each === reason).length;
  return [...new Set(reasons)].map((reason) => `${count(reason)} ${kinds[reason] ?? reason}`).join(", ");
}

function describeFinding({ case: { claim, gates = [] }, existingTests: { files, failing } }: Found): string[] {
  const place = `${claim.source?.file}:${claim.source?.line}`;
  const isUnobserved = gates.some(({ gate, status }) => gate === "vacuity" && status === "not_observed");
  const own =
    failing.length > 0
      ? `the project's own ${failing.join(" and ")} also passes on the base and fails on the head.`
      : `the project's nearest tests (${files.join(", ")}) do not catch this.`;
  return [
    ...(isUnobserved
      ? [`${place}: which lines ran could not be seen. The test passes once the edits are undone.`]
      : []),
    ...(files.length > 0 ? [`${place}: ${own}`] : []),
  ];
}

/** Silence means little if the tests cannot run at all. */
function describeObstacle({ findings, suspicions }: ChangeReview): string[] {
  const runs = suspicions.flatMap(({ hunt }) => hunt?.attempts ?? []).flatMap(({ evidence }) => evidence);
  const trials = runs.filter((piece) => piece.type === "trial");
  if (findings.length > 0 || trials.length === 0 || trials.some(({ tests }) => tests.length > 0)) return [];
  return ["None of the seat's tests could be loaded. Check that the dependencies are installed, or add --install."];
}

function headlineOf({ range, plan, review, isCancelled }: ReviewRun): string {
  const { findings, suspicions, examined, omitted } = review;
  const excluded = countExcluded(omitted);
  if (plan.changed.length === 0)
    return `Nothing to review: no change in ${range.title}. --base names an earlier state.`;
  if (plan.parts.length === 0)
    return `Nothing to review: no product code that can be tested has changed (${excluded}).`;
  const cutShort = isCancelled ? "The review was cancelled" : review.failure && "The seat failed";
  if (cutShort && findings.length === 0)
    return `${cutShort} before anything was proven, so this says nothing of the change.`;
  const outcome =
    findings.length > 0 ? `${plural(findings.length, "behaviour change")} proven` : "No behaviour change proven";
  const asides = [
    ...(suspicions.length > 0 ? [`${plural(suspicions.length, "suspicion")} unchecked`] : []),
    ...(excluded ? [`files left out: ${excluded}`] : []),
  ];
  return `${outcome} in ${plural(examined.length, "file")}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}.`;
}

export function reportOn(run: ReviewRun): ReviewReport {
  const { range, plan, review, cases, isCancelled } = run;
  const { omitted, findings, labelFailure } = review;
  const notes = [
    ...range.notes,
    ...(plan.parts.length > 0 ? run.notes : []),
    ...(isCancelled ? ["The review was cancelled before its end."] : []),
    ...describeGaps(omitted),
    ...describeObstacle(review),
    ...(labelFailure ? ["The seat failed to label a finding, which therefore counts as unclear."] : []),
    ...findings.flatMap(describeFinding),
  ];
  const wording = { title: `Review of ${range.title}`, headline: headlineOf(run), notes };
  return {
    ...buildReport(cases, wording),
    cases: cases.filter(({ verdict }) => verdict === "proven"),
    review: summariseReview(review, { ...range, isCancelled }),
  };
}
