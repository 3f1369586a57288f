import { type CommandCheck, checkKinds, type Failure, hasReason } from "@crossexamine/core";
import { narrowCheck } from "@crossexamine/ecosystems";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { gapsOf, inFull } from "@crossexamine/ecosystems/coverage";
import { judgeRun, type Snapshot, type VerifiedCheck, type VerifyRequest, verifyCheck } from "@crossexamine/verifier";
import { runAndReport, sameFailure } from "@crossexamine/verifier/internal";
import { changedPathsOf } from "../checks/doubt-record.ts";
import { subjectRuns } from "../checks/left-out.ts";
import { controlFor } from "../checks/rerun.ts";
import { prepareRun } from "../checks/runner.ts";
import { type Conclusion, conclusionFrom, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { excusesFor, isUnexcused } from "./excuses.ts";

/** The judge confirms only a few failures. If words excuse all of those, the others must still be looked at. */
async function verifyPastExcuses(
  request: VerifyRequest,
  found: ProjectCheck,
  inquiry: LiveInquiry,
): Promise<VerifiedCheck> {
  const first = await verifyCheck(request);
  const { broken, unsettled } = first.comparison;
  if (broken.length === 0 || unsettled.length === 0) return first;
  const fresh = [...broken, ...unsettled.map(({ failure }) => failure)];
  const excuses = await excusesFor(fresh, found, inquiry);
  const open = fresh.filter((_, index) => excuses[index] === undefined);
  if (open.length === 0 || open.some((failure) => broken.includes(failure))) return first;
  const isOpen = ({ name, file }: Failure) => open.some((other) => other.name === name && other.file === file);
  const second = await verifyCheck({ ...request, claimed: (failures) => failures.filter(isOpen) });
  return second.verdict === "refuted" ? second : first;
}

/** Nobody said that the check passes, so a failure that is not shown to be the changes' doing is no objection. */
async function compare(
  found: ProjectCheck,
  check: CommandCheck,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return settings;
  const { isAlone } = inquiry;
  const request = {
    ...settings,
    snapshot,
    question: "unbroken",
    control: () => controlFor(inquiry),
    isAlone,
  } as const;
  const { verdict, reason, evidence, failures, facts } = await verifyPastExcuses(request, found, inquiry);
  const withFacts = (conclusion: Conclusion) => ({ ...conclusion, ...(facts && { facts }) });
  if (reason.code === "failed_before") {
    return withFacts(silent("only_old_failures", "The check fails only as it does without the changes.", evidence));
  }
  if (verdict === "warning" && reason.code !== "uncontrolled_failure" && reason.code !== "new_hang") {
    return withFacts(silent("unsettled_failure", reason.message, evidence, failures));
  }
  // Every failure is kept, since words may excuse some of them and not others.
  return withFacts({ ...conclusionFrom({ verdict, reason }, evidence), ...(failures.length > 0 && { failures }) });
}

/** The conclusion if the check passes. A failure is not looked into. */
export async function onlyIfGreen(check: CommandCheck, snapshot: Snapshot, inquiry: LiveInquiry) {
  const settings = await prepareRun(check, inquiry);
  if ("verdict" in settings) return settings;
  const run = await runAndReport({ ...settings, snapshot, role: "subject" });
  const settled = judgeRun(run);
  return settled?.verdict === "proven" ? conclusionFrom(settled, [run]) : undefined;
}

/** Whether the failures that the conclusion blames come again after the builds that CI makes first. */
async function holdsAfterBuilds(
  conclusion: Conclusion,
  prepared: CommandCheck,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
) {
  const [{ failures = [] }, [subject]] = [conclusion, subjectRuns(conclusion)];
  const project = { ...(await inquiry.tree.files()), root: snapshot.repository.root };
  const { hadBuildsOf, withBuildsOf } = await import("@crossexamine/ecosystems/checks");
  if (await hadBuildsOf(prepared, subject?.builds ?? [], project)) return true;
  const narrowed = subject && (await narrowCheck(subject, failures, project));
  const check = narrowed && withBuildsOf(prepared, narrowed.check);
  const settings = check && (await prepareRun(check, inquiry));
  if (!settings || "verdict" in settings) return false;
  const { reading } = await runAndReport({ ...settings, snapshot, role: "subject" });
  return failures.every((failure) => reading.failures.some((again) => sameFailure(failure, again)));
}

/**
 * The builds that CI makes first are slow. A check that passes without them does not need them, and a test that is
 * shown to be broken without them needs them only once.
 */
export async function compareSparingBuilds(
  found: ProjectCheck,
  { check, prepared }: Pick<ProjectCheck, "check" | "prepared">,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  if (!prepared) return compare(found, check, snapshot, inquiry);
  const green = await onlyIfGreen(check, snapshot, inquiry);
  if (green) return green;
  const unbuilt = check.kind === "test" ? await compare(found, check, snapshot, inquiry) : undefined;
  const isSettled =
    unbuilt &&
    (await isUnexcused(unbuilt, found, inquiry)) &&
    (await holdsAfterBuilds(unbuilt, prepared, snapshot, inquiry));
  return isSettled ? unbuilt : compare(found, prepared, snapshot, inquiry);
}

/** The command to run in place of one that succeeded without checking anything. */
async function replacementFor(conclusion: Conclusion, inquiry: LiveInquiry): Promise<CommandCheck | undefined> {
  const run = hasReason(conclusion, "rerun_passed", "nothing_ran") ? subjectRuns(conclusion).at(-1) : undefined;
  const kind = checkKinds.find((each) => each === run?.check.kind);
  if (!run || !kind) return undefined;
  const green = { ...run.check, kind, output: run.output };
  const gaps = await gapsOf(green, await inquiry.tree.files(), await changedPathsOf(inquiry));
  const instead = gaps.find(({ isTotal }) => isTotal)?.instead;
  return instead && { type: "command", kind, foundIn: run.check.foundIn, ...instead };
}

/** Rules on whether a snapshot fails a check in a way that the code without the changes does not. */
export async function compareWithControl(
  found: ProjectCheck,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const check = await inFull(found.check, await inquiry.tree.files());
  const conclusion = await compareSparingBuilds(found, { ...found, check }, snapshot, inquiry);
  const replacement = await replacementFor(conclusion, inquiry);
  return replacement ? compare(found, replacement, snapshot, inquiry) : conclusion;
}
