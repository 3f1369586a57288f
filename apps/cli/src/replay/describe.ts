import type { Manifest, Omission } from "@crossexamine/ledger/bundle";
import type { Rerun, Review } from "@crossexamine/prover";
import { oneLine, renderCase } from "@crossexamine/report";
import { usesColor } from "../io/print.ts";

const headlines: Record<Review["status"], string> = {
  supported: "Judged again, the stored evidence supports this verdict.",
  undecided: "Judged again, the verdict can be neither confirmed nor contradicted.",
  differs: "Do not rely on this Case: it was edited, or its evidence does not support it.",
};

const indented = (sentences: readonly string[]): string[] => sentences.map((text) => `  ${oneLine(text, 1000)}`);

export function describeReview({ status, differences, limits }: Review): string[] {
  return [headlines[status], ...indented(status === "differs" ? differences : limits)];
}

export function describeRerun(rerun: Rerun | undefined, verbose?: boolean): string[] {
  if (!rerun) return [];
  return ["", renderCase(rerun.case, { color: usesColor(), verbose }), "", oneLine(rerun.message, 1000)];
}

/** Whether to exit 1. What merely could not be checked counts only under `--strict`. */
export function objects(review: Review, rerun: Rerun | undefined, strict = false): boolean {
  if (review.status === "differs" || rerun?.outcome === "not_reproduced") return true;
  return strict && (review.status === "undecided" || rerun?.outcome === "could_not_run");
}

type LeftOut = Pick<Omission, "path" | "reason">;

const omissionLabels: Record<Omission["reason"], string> = {
  secret_file: "a file for secrets",
  holds_secret: "seems to hold a secret",
  unsafe_path: "its name is not safe on every system",
  escaping_link: "a link that leads out of the project",
  too_large: "too large, or packed in a way that cannot be searched for secrets",
};

/** Each path once, whichever states it is in. */
export function omissionsIn({ states }: Manifest): LeftOut[] {
  const all = states.flatMap(({ omitted }) => omitted);
  return [...new Map(all.map(({ path, reason }) => [path, { path, reason }])).values()];
}

export function describeOmissions(omitted: LeftOut[]): string[] {
  if (omitted.length === 0) return [];
  return ["Left out:", ...indented(omitted.map(({ path, reason }) => `${path} (${omissionLabels[reason]})`))];
}
