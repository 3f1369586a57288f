import type { CommandKind, Failure } from "@crossexamine/core";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { type Snapshot, type VerifiedCheck, verifyCheck } from "@crossexamine/verifier";
import { controlFor } from "../checks/rerun.ts";
import { prepareRun } from "../checks/runner.ts";
import type { Conclusion } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { isRedefined } from "../work/excuses.ts";
import { planWork } from "../work/plan.ts";

/** The project's checks of these kinds that the changes reach. One that they redefine has no fair control. */
export async function checksOfKind(kinds: readonly CommandKind[], inquiry: LiveInquiry): Promise<ProjectCheck[]> {
  const plan = await planWork(inquiry);
  const changed = plan?.changes.own.map(({ path }) => path) ?? [];
  return (plan?.checks ?? []).filter((each) => kinds.includes(each.check.kind) && !isRedefined(each, changed));
}

/** Compares a check with the code without the changes, or with `other`. The runs for the changes themselves are reused. */
export async function compare(
  { check, prepared }: ProjectCheck,
  inquiry: LiveInquiry,
  other?: Snapshot,
): Promise<VerifiedCheck | undefined> {
  const snapshot = await inquiry.tree.snapshot();
  const control = async () => (other ? { ...(await controlFor(inquiry)), snapshot: other } : controlFor(inquiry));
  let verified: VerifiedCheck | undefined;
  for (const each of prepared ? [check, prepared] : [check]) {
    const settings = await prepareRun(each, inquiry);
    if ("verdict" in settings) return undefined;
    verified = await verifyCheck({ ...settings, snapshot, question: "unbroken", control });
    if (verified.verdict === "proven") break;
  }
  return verified;
}

type Rule<Code> = (code: Code, message: string, evidence: VerifiedCheck["evidence"], failures: Failure[]) => Conclusion;

/** A conclusion that rests on a comparison, with the facts that its judge used. */
export function restingOn<Code>(
  { evidence, facts }: VerifiedCheck,
  failures: Failure[],
  rule: Rule<Code>,
  code: NoInfer<Code>,
  message: string,
): Conclusion {
  return { ...rule(code, message, evidence, failures), ...(facts && { facts }) };
}
