import type { Attempt, Case, Hunt, ReasonFor, Ruling } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import { judgeFlip } from "@crossexamine/verifier";
import { cutShort } from "../hunt/attempt.ts";
import type { HuntFailure } from "../hunt/hunter.ts";
import type { Lesson } from "./prompt.ts";
import type { TestJudgement } from "./try-test.ts";

export type Tried = Lesson & Pick<TestJudgement, "decisive" | "culprit">;

/** Why a search ended before its attempts ran out. */
export type Stop = "declined" | "cancelled" | HuntFailure;

type Conclusion = Pick<Case, "verdict" | "reason" | "evidence" | "gates" | "failures"> &
  Pick<Hunt, "attempts" | "culprit"> & { testPath?: string };

function silence(attempts: readonly Attempt[], stop: Stop | undefined): Ruling {
  const unproven = (code: ReasonFor<"insufficient_evidence">, message: string) =>
    ruling("insufficient_evidence", code, message);
  const early = cutShort(attempts, stop === "declined" ? undefined : stop);
  if (early) return early;
  if (attempts.length === 0) return unproven("no_test_written", "The seat saw no way to show this with a test.");
  const tests = attempts.length === 1 ? "The one test that the seat wrote was" : `All ${attempts.length} tests were`;
  return unproven("no_test_admitted", `${tests} refused. That does not show that there is no bug.`);
}

/** Only the judge's reading of a flip check can lift a Case above silence. */
export function conclude(tried: readonly Tried[], stop: Stop | undefined): Conclusion {
  const best = tried.find(({ attempt }) => attempt.outcome === "admitted") ?? tried.find(({ decisive }) => decisive);
  const attempts = tried.map((each) =>
    each === best ? each.attempt : { ...each.attempt, evidence: [...each.attempt.evidence, ...(each.decisive ?? [])] },
  );
  if (!best?.decisive) return { ...silence(attempts, stop), evidence: [], attempts };
  const { verdict, reason, gates, failures } = judgeFlip(best.decisive);
  const { culprit, attempt, decisive: evidence } = best;
  return { verdict, reason, gates, failures, evidence, attempts, culprit, testPath: attempt.test.path };
}
