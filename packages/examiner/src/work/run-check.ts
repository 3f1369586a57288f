import type { CommandCheck } from "@crossexamine/core";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { judgeRun, type Snapshot, verifyCheck } from "@crossexamine/verifier";
import { runAndReport } from "@crossexamine/verifier/internal";
import { controlFor } from "../checks/rerun.ts";
import { prepareRun } from "../checks/runner.ts";
import { type Conclusion, conclusionFrom, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";

/** Nobody said that the check passes, so a failure that is not shown to be the changes' doing is no objection. */
async function compare(check: CommandCheck, snapshot: Snapshot, inquiry: LiveInquiry): Promise<Conclusion> {
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return settings;
  const control = () => controlFor(inquiry);
  const verified = await verifyCheck({
    ...settings,
    snapshot,
    question: "unbroken",
    control,
    repeatAfresh: inquiry.repeatAfresh,
  });
  const { verdict, reason, evidence, failures, facts } = verified;
  const withFacts = (conclusion: Conclusion) => ({ ...conclusion, ...(facts && { facts }) });
  if (reason.code === "failed_before") {
    return withFacts(silent("only_old_failures", "The check fails only as it does without the changes.", evidence));
  }
  if (verdict === "warning" && reason.code !== "uncontrolled_failure") {
    return withFacts(silent("unsettled_failure", reason.message, evidence, failures));
  }
  // Every failure is kept, since words may excuse some of them and not others.
  return withFacts({ ...conclusionFrom({ verdict, reason }, evidence), ...(failures.length > 0 && { failures }) });
}

/** Rules on whether a snapshot fails a check in a way that the code without the changes does not. */
export async function compareWithControl(
  { check, prepared }: ProjectCheck,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  if (!prepared) return compare(check, snapshot, inquiry);
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return settings;
  // The builds that CI makes first are slow, and a check that passes without them does not need them.
  const run = await runAndReport({ ...settings, snapshot, role: "subject" });
  const settled = judgeRun(run);
  return settled?.verdict === "proven" ? conclusionFrom(settled, [run]) : compare(prepared, snapshot, inquiry);
}
