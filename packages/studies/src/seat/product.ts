import type { TrialEvidence } from "@crossexamine/core";
import { ecosystemOf } from "@crossexamine/ecosystems";
import type { Texts } from "@crossexamine/prover";
import { isProduct } from "@crossexamine/prover/internal";
import type { Subject } from "../shared/subject.ts";

import { runTest } from "../shared/trials.ts";

const mostWatched = 400;

/** Lists the product's files in the test's language. In a large project, those that the Case points to come first. */
export function productOf({ test, stored, opening }: Subject, texts: Texts): string[] {
  const named = [
    ...opening.change.files.map(({ path }) => path),
    ...(stored.hunt?.hypotheses ?? []).map(({ file }) => file),
  ];
  const depthShared = (path: string) =>
    path.split("/").findIndex((part, depth) => part !== test.path.split("/")[depth]);
  const rank = (path: string) => (named.includes(path) ? 100 : 0) + depthShared(path);
  return [...texts.keys()]
    .filter((path) => isProduct(path) && ecosystemOf(path) === ecosystemOf(test.path))
    .sort((a, b) => rank(b) - rank(a));
}

/** Runs the test once on the buggy state, and sees which of these files' lines run. */
export const watchProduct = (subject: Subject, product: readonly string[]): Promise<TrialEvidence> =>
  runTest(subject, { snapshot: subject.buggy, watch: { code: product.slice(0, mostWatched), other: [], names: [] } });
