import type { TrialEvidence } from "@crossexamine/core";
import { isProduct, type Texts } from "@crossexamine/prover/internal";
import { languageOf } from "@crossexamine/verifier/internal";
import type { Subject } from "../shared/subject.ts";
import { kindOf, type SyntaxNode } from "../shared/syntax.ts";
import { runTest } from "../shared/trials.ts";

const mostWatched = 400;

export const isCall = (node: SyntaxNode): boolean => /^(?:call|call_expression|new_expression)$/.test(kindOf(node));

export const calleeOf = (call: SyntaxNode): string =>
  (call.field("function") ?? call.field("constructor"))?.text() ?? "";

/** The product's files in the test's language; in a large project, those that the Case points to come first. */
export function productOf({ test, stored, opening }: Subject, texts: Texts): string[] {
  const named = [
    ...opening.change.files.map(({ path }) => path),
    ...(stored.hunt?.hypotheses ?? []).map(({ file }) => file),
  ];
  const depthShared = (path: string) =>
    path.split("/").findIndex((part, depth) => part !== test.path.split("/")[depth]);
  const rank = (path: string) => (named.includes(path) ? 100 : 0) + depthShared(path);
  return [...texts.keys()]
    .filter((path) => isProduct(path) && languageOf(path) === languageOf(test.path))
    .sort((a, b) => rank(b) - rank(a));
}

/** One run on the buggy state that sees which of these files' lines run. */
export const watchProduct = (subject: Subject, product: readonly string[]): Promise<TrialEvidence> =>
  runTest(subject, { snapshot: subject.buggy, watch: { code: product.slice(0, mostWatched), other: [], names: [] } });
