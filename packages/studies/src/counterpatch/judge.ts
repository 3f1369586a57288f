import type { Texts } from "@crossexamine/prover";
import { describeTrial } from "@crossexamine/prover/internal";
import { judgeFlip } from "@crossexamine/verifier";
import type { Judged } from "../seat/rounds.ts";
import type { Session } from "../seat/session.ts";
import type { KnownFailure } from "../shared/results.ts";
import { flipAgain, runTest } from "../shared/trials.ts";
import { short } from "../shared/wording.ts";
import { borrowedInput, refuseByText } from "./inspect.ts";
import { isBlind, type Neighbour, tryNeighbours } from "./neighbours.ts";
import { type Patch, type Proposal, patchedSnapshot, type Refusal, readPatch } from "./patch.ts";
import { compareSuite, type SuiteResult } from "./suite.ts";

export interface PatchContext {
  session: Session;
  texts: Texts;
  allowed: string[];
  failures: [KnownFailure, ...KnownFailure[]];
  suiteFiles: number;
}

export interface Tried extends Judged, Refusal {
  /** `unconfirmed` passes the tests, and is not shown to reach beyond their inputs. */
  status: "viable" | "unconfirmed" | "refused";
  summary: string;
  patch?: Patch;
  neighbours?: Neighbour[];
  suite?: SuiteResult;
}

type Reach = Pick<Tried, "status" | "code" | "message">;

const narrow = "Repair the cause for every input, and not only for the test's.";

/**
 * With a fix, the patch must do as the fix does. Without one, it must change the result for most nearby inputs, or for
 * the one in which every input was changed.
 */
function reachOf(neighbours: readonly Neighbour[], borrowed: string | undefined, hasFix: boolean): Reach {
  const differing = neighbours.find(
    ({ patched, fixMatters }) => patched === "otherwise" || (fixMatters && patched === "as_the_bug"),
  );
  if (hasFix && differing) {
    return {
      status: "refused",
      code: "differs_from_fix",
      message: `On a nearby input it does not do as the real fix does (${differing.change}).`,
    };
  }
  const reached = neighbours.filter(({ patched }) => patched !== "as_the_bug").length;
  if (borrowed !== undefined && (!hasFix || reached === 0)) {
    const status = reached === 0 && !hasFix ? "refused" : "unconfirmed";
    return { status, code: "special_case", message: `It compares with ${short(borrowed, 40)}, an input of the test.` };
  }
  const isFar = neighbours.some(({ keepsNoInput, patched }) => keepsNoInput && patched !== "as_the_bug");
  const isShown = hasFix ? reached > 0 : isFar || reached > neighbours.length / 2;
  const count = `${reached} of ${neighbours.length} nearby inputs`;
  if (!isShown)
    return {
      status: "unconfirmed",
      code: "reach_not_shown",
      message: `It changes the result for ${count}, so it may be a special case.`,
    };
  return {
    status: "viable",
    code: "viable",
    message: hasFix ? "It does as the real fix does on nearby inputs." : `It also changes the result for ${count}.`,
  };
}

export async function judgePatch(proposal: Proposal, patchContext: PatchContext): Promise<Tried> {
  const { session, texts, allowed, failures, suiteFiles } = patchContext;
  const { subject, hasFix } = session;
  const summary = short(proposal.summary, 300);
  const refused = (refusal: Refusal, more: Partial<Tried> = {}): Tried => {
    const feedback = `Refused as ${refusal.code}. ${refusal.message}`;
    return { status: "refused", ...refusal, summary, isFinal: false, feedback, ...more };
  };
  const patch = readPatch(proposal, texts, allowed);
  if ("code" in patch) return refused(patch);
  const byText = refuseByText(patch, subject);
  if (byText) return refused(byText, { patch });

  subject.meter.step("Running the flip check against the patch", 0);
  const patched = await patchedSnapshot(subject.buggy, patch);
  const names = failures.map(({ name }) => name);
  const { flipped, reason } = judgeFlip(await flipAgain({ ...subject, fixed: patched }, { only: names }));
  if (!names.every((name) => flipped.includes(name))) {
    const refusal = flipped.length > 0 ? { code: "partial", message: "Some of the failing tests still fail." } : reason;
    // The subject's buggy state has the fix's test files, which a log could quote.
    const log = await runTest(subject, { snapshot: await patchedSnapshot(session.original, patch) });
    return refused(refusal, {
      patch,
      feedback: `Refused as ${refusal.code}. With the patch, the test gives:\n${describeTrial(log)}`,
    });
  }
  if (await isBlind(patched, subject, failures[0])) {
    return refused(
      { code: "blinds_the_test", message: "With it, the assertion also holds for a wrong expectation." },
      { patch },
    );
  }

  subject.meter.step("Trying inputs near the test's", 0);
  const neighbours = await tryNeighbours(patched, session, failures[0].name);
  const reach = reachOf(neighbours, borrowedInput(patch, subject), hasFix);
  if (reach.status === "refused") return refused(reach, { patch, neighbours, feedback: `Refused. ${narrow}` });
  const suite = await compareSuite(patched, patch, session, suiteFiles);
  if (suite.broken) {
    const { path, name } = suite.broken;
    // The names of the fix's own tests could give it away.
    const feedback = `Refused, since it breaks ${subject.opening.carried.includes(path) ? "another test" : `"${name}" in ${path}`}.`;
    return refused(
      { code: "breaks_suite", message: `It breaks "${short(name)}" in ${path}.` },
      { patch, neighbours, suite, feedback },
    );
  }
  // Where no neighbour shows the bug, another patch could not be confirmed either.
  const canDoBetter = reach.code === "special_case" || (!hasFix && neighbours.length > 0);
  return {
    ...reach,
    summary,
    patch,
    neighbours,
    suite,
    isFinal: reach.status === "viable" || !canDoBetter,
    feedback: `The test passes. ${narrow}`,
  };
}
