import type { Evidence, FlipEvidence } from "@crossexamine/core";

import { type FlipRequest, type Prepared, prepareFlip } from "./prepare.ts";
import { rebuildOutput } from "./rebuild.ts";
import { type Attempt, runRounds } from "./run-rounds.ts";
import { applyGates } from "./standing.ts";

const refusalOf = ([opening, ...trials]: Attempt) => applyGates(opening, trials).refusal?.code;

const failsToLoad = (attempt: Attempt) => ["load_error", "new_name"].includes(refusalOf(attempt) ?? "");

/** The fix's other test files may need the fix to compile, as those of one Go package do. */
const carriesOthers = ({ carried, check }: FlipEvidence) => carried.some((path) => path !== check.test.path);

/** The build output that was left out, if its absence can explain why the survey failed. */
function missedOutput(attempt: Attempt): string[] {
  const [, ...trials] = attempt;
  const mayExplain = ["load_error", "new_name", "hook_failed", "fails_with_fix"].includes(refusalOf(attempt) ?? "");
  return mayExplain ? [...new Set(trials.flatMap(({ withheld }) => withheld))] : [];
}

async function attemptWithBuild(prepared: Prepared, request: FlipRequest): Promise<Attempt> {
  const first = await runRounds(prepared, request);
  const built = await rebuildOutput(prepared.setups, missedOutput(first), request);
  return built ? runRounds(prepared, request, built) : first;
}

async function bestAttempt(request: FlipRequest): Promise<Attempt> {
  const first = await attemptWithBuild(await prepareFlip(request, "fixed"), request);
  if (!failsToLoad(first) || !carriesOthers(first[0])) return first;
  const second = await runRounds(await prepareFlip(request, "buggy"), request);
  return failsToLoad(second) ? first : second;
}

/**
 * Runs a test file on both states, and returns the evidence for `judgeFlip`. The whole file runs once; the tests that
 * flip there run again, the sides in turn and on all cores. The first refusal ends the work.
 */
export async function runFlip(request: FlipRequest): Promise<Evidence[]> {
  const { buggy, fixed } = request;
  const attempt = await bestAttempt(request);
  const [opening, ...trials] = attempt;
  const { refusal, standing } = applyGates(opening, trials);
  if (refusal || !fixed || buggy.installation?.id === fixed.installation?.id) return attempt;
  // Other dependencies can flip a test by themselves. If the fix's make the buggy code pass, the fix was not needed.
  const control = await bestAttempt({
    ...request,
    buggy: { ...buggy, installation: fixed.installation },
    only: standing,
  });
  return refusalOf(control) === "passes_without_fix" ? control : attempt;
}
