import { hasReason } from "@crossexamine/core";
import { chooseCheck } from "../checks/choose-check.ts";
import type { CheckQuestion } from "../checks/question.ts";
import { type Conclusion, refuted } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { examineChangedCheck } from "../work/changed-check.ts";
import { isRedefined } from "../work/excuses.ts";
import { checksIn, planWork } from "../work/plan.ts";
import { greenBySilencing, readSilencing } from "./green-by-silencing.ts";

/** The claim says that the check passes, so a failure counts even if it was there before the turn. */
async function greenByLoosening({ kind }: CheckQuestion, inquiry: LiveInquiry): Promise<Conclusion | undefined> {
  const before = await planWork(inquiry);
  if (!before) return undefined;
  const changed = before.changes.own.map(({ path }) => path);
  for (const found of before.checks.filter((each) => each.check.kind === kind && isRedefined(each, changed))) {
    const now = await checksIn(await inquiry.tree.files(), before.changes, inquiry);
    const conclusion = await examineChangedCheck(found, { before, now, isSaidToPass: true }, inquiry);
    const restored = conclusion.work?.restored;
    if (!restored || !(conclusion.verdict === "refuted" || hasReason(conclusion, "check_changed"))) continue;
    if (conclusion.verdict === "warning") return conclusion;
    const message = `It passes only because of the changes to ${restored.join(", ")}. As it was defined before, it fails.`;
    return { ...conclusion, ...refuted("green_by_loosening", message, conclusion.evidence, conclusion.failures) };
  }
  return undefined;
}

/** What objects to a claim whose check is green: that the turn changed the check, or silenced what it would report. */
export async function objectionToGreen(
  green: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion | undefined> {
  if (green.verdict === "refuted" || green.verdict === "blocked" || !inquiry.turn || question.scope.breadth === "named")
    return undefined;
  // The command of the tests is looked into with the tests that were removed.
  const loosened = question.kind === "test" ? undefined : await greenByLoosening(question, inquiry);
  if (loosened || green.verdict !== "proven" || !(await readSilencing(question.kind, inquiry))) return loosened;
  const chosen = await chooseCheck(question, inquiry);
  return chosen && greenBySilencing(green, chosen.check, inquiry);
}
