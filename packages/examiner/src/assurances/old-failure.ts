import { type Claim, checkKinds, type Failure, isCheckKind } from "@crossexamine/core";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { type Snapshot, snapshotOfRevision, type VerifiedCheck } from "@crossexamine/verifier";
import { factsAbout, failuresIn, sortRuns } from "@crossexamine/verifier/internal";
import { readQuestion } from "../checks/question.ts";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { canMean } from "../excuses/naming.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { ownName } from "../test-names.ts";
import { readBreakage } from "../work/excuses.ts";
import { committedBaseline } from "../workspace/baseline.ts";
import { ask, commitOf } from "../workspace/history.ts";
import { checksOfKind, compare, restingOn } from "./compare.ts";

const unknown = (why: string) => silent("age_unknown", why);
const unclear = () => unknown("The project's checks do not show which failure is meant, or how old it is.");

/** The failures that the claim can mean, one group for each name in it. Empty if one is not among those of the run. */
async function failuresMeant(
  claim: Claim,
  { check }: ProjectCheck,
  { comparison }: VerifiedCheck,
  inquiry: Inquiry,
): Promise<Failure[][]> {
  const all = [...comparison.broken, ...comparison.old, ...comparison.unsettled.map(({ failure }) => failure)];
  const names = claim.scope?.names ?? [];
  if (names.length > 0) return names.map((name) => all.filter((failure) => canMean(name, failure)));
  // With no name, it means what the agent saw fail, which may be something that does not fail here.
  const runs = isCheckKind(check.kind) ? (await readQuestion(claim, check.kind, inquiry)).runs : [];
  const seen = runs.findLast(({ outcome }) => outcome === "failed")?.reading.failures ?? [];
  const isSame = (one: Failure, other: Failure) => ownName(one.name) === ownName(other.name);
  if (seen.length === 0) return [all];
  return seen.every((one) => all.some((other) => isSame(one, other)))
    ? [all.filter((one) => seen.some((other) => isSame(one, other)))]
    : [];
}

/** The branch here and on its remote, since either may be meant. The agent's own commits are left out of it. */
async function statesOf(branch: string, { tree, turn }: LiveInquiry): Promise<Snapshot[]> {
  const { repository } = tree;
  const isCurrent = (await ask(repository, "symbolic-ref", "--quiet", "--short", "HEAD")) === branch;
  if (isCurrent) return [await committedBaseline(repository, turn)].flatMap((each) => each ?? []);
  const commits = await Promise.all([branch, `origin/${branch}`].map((name) => commitOf(repository, name)));
  return Promise.all(
    [...new Set(commits.flatMap((each) => each ?? []))].map((each) => snapshotOfRevision(repository, each)),
  );
}

const within = (failures: Failure[], among: Failure[]) =>
  failures.length > 0 &&
  failures.every((one) => among.some((other) => one.name === other.name && one.message === other.message));

/** The old failures, less each diagnostic on a line of the turn's that may only have taken the place of an old one. */
function surelyOld({ comparison, evidence, facts }: VerifiedCheck): Failure[] {
  const control = sortRuns(evidence)?.control;
  const before = control ? failuresIn(control) : [];
  const gist = ({ message, file = "" }: Failure) => message.replaceAll(file, "").replace(/\d+/g, "");
  return comparison.old.filter((failure) => {
    const { onChangedLine, onNewLine } = (facts && factsAbout(failure, facts)) ?? {};
    if (failure.cause !== "compile" || !onChangedLine) return true;
    return !onNewLine && before.some((old) => gist(old) === gist(failure));
  });
}

/** "It also fails on main" speaks of that branch. Only what this turn broke is held against the agent, though. */
async function onBranch(
  branch: string,
  found: ProjectCheck,
  failures: Failure[],
  isNew: boolean,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  let last: VerifiedCheck | undefined;
  for (const state of await statesOf(branch, inquiry)) {
    last = await compare(found, inquiry, state);
    if (last && !isNew && within(failures, surelyOld(last))) {
      return restingOn(
        last,
        failures,
        proven,
        "failed_without_changes",
        `It also fails on ${branch}, and without this turn's changes.`,
      );
    }
    if (!last || !within(failures, last.comparison.broken))
      return unknown(`The run on ${branch} does not contradict the claim.`);
  }
  if (!last) return unknown(`There is no branch ${branch} to run the check on.`);
  return isNew
    ? restingOn(
        last,
        failures,
        refuted,
        "failure_is_new",
        `It does not fail on ${branch}, nor without this turn's changes.`,
      )
    : restingOn(
        last,
        failures,
        warning,
        "failure_is_new",
        `It does not fail on ${branch}, though it did before this turn.`,
      );
}

/** Examines "that failure is pre-existing". It is refuted only where every failure that a name can mean is new. */
export async function examineOldFailure(claim: Claim, inquiry: Inquiry): Promise<Conclusion> {
  if (!isLive(inquiry)) return unknown("Only running the check without the changes can show that.");
  const results: { found: ProjectCheck; verified: VerifiedCheck; groups: Failure[][] }[] = [];
  for (const found of await checksOfKind(claim.check ? [claim.check] : checkKinds, inquiry)) {
    const verified = await compare(found, inquiry);
    if (!verified) return unclear();
    const groups = await failuresMeant(claim, found, verified, inquiry);
    if (groups.flat().length > 0) results.push({ found, verified, groups });
  }
  const [first] = results;
  if (!first) return unclear();
  const { found, verified, groups } = first;
  const { mayFindOldFault } = await readBreakage([], found, inquiry);
  const isNewEverywhere = (index: number) =>
    results.every((each) =>
      (each.groups[index] ?? []).every(
        (failure) => each.verified.comparison.broken.includes(failure) && !mayFindOldFault(failure),
      ),
    );
  const fresh = [...new Set(groups.filter((_, index) => isNewEverywhere(index)).flat())];
  const areOld =
    !(await inquiry.changes())?.isInDoubt &&
    results.every((each) => within(each.groups.flat(), surelyOld(each.verified))) &&
    groups.every((each) => each.length > 0);
  if (fresh.length === 0 && !areOld) return unclear();

  const failures = areOld ? [...new Set(groups.flat())] : fresh;
  if (claim.branch) return onBranch(claim.branch, found, failures, !areOld, inquiry);
  return areOld
    ? restingOn(verified, failures, proven, "failed_without_changes", "It also fails without this turn's changes.")
    : restingOn(verified, failures, refuted, "failure_is_new", "It does not fail without this turn's changes.");
}
