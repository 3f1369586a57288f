import type { VerifiedCheck } from "@crossexamine/verifier";
import { type Conclusion, proven, refuted, silent } from "../conclusion.ts";
import { type Inquiry, isLive } from "../inquiry.ts";
import { greenBySilencing } from "../silencing/green-by-silencing.ts";
import { excusesFor, readBreakage } from "../work/excuses.ts";
import { checksOfKind, compare, restingOn } from "./compare.ts";

const unsettled = () => silent("age_unknown", "The project's tests do not show whether anything regressed.");

/** Examines "no regressions": that no test which passed without the changes fails with them. */
export async function examineNoRegressions(inquiry: Inquiry): Promise<Conclusion> {
  if (!isLive(inquiry)) return unsettled();
  let held: VerifiedCheck | undefined;
  let isSettled = true;
  const hasFairControl = !(await inquiry.changes())?.isInDoubt;
  for (const found of await checksOfKind(["test"], inquiry)) {
    held = await compare(found, inquiry);
    if (!held) return unsettled();
    const { broken, unsettled: open } = held.comparison;
    if (broken.length > 0) {
      const { mayFindOldFault } = await readBreakage(broken, found, inquiry);
      const excuses = await excusesFor(broken, found, inquiry);
      const regressed = broken.filter((failure, index) => !mayFindOldFault(failure) && !excuses[index]);
      const message = "A test fails that does not fail without this turn's changes.";
      if (regressed.length > 0) return restingOn(held, regressed, refuted, "failure_is_new", message);
    }
    const failsAsBefore = hasFairControl && held.reason.code === "failed_before";
    isSettled &&= broken.length + open.length === 0 && (held.verdict === "proven" || failsAsBefore);
    isSettled &&= !(await greenBySilencing(held, found.check, inquiry));
  }
  if (!held || !isSettled) return unsettled();
  return restingOn(held, [], proven, "no_test_broke", "No test fails that passes without this turn's changes.");
}
