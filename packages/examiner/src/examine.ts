import {
  type AgentClaimKind,
  type Case,
  type CheckClaimKind,
  type Claim,
  checkKindOfClaim,
  maskCase,
  type OnProgress,
  type Origin,
  stamp,
} from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import type { Turn } from "@crossexamine/slicer";
import { learnSecrets, SnapshotError } from "@crossexamine/verifier";
import { DiskError } from "@crossexamine/watchdog";
import { examineNoRegressions } from "./assurances/no-regressions.ts";
import { examineOldFailure } from "./assurances/old-failure.ts";
import { examineCheck } from "./checks/examine-check.ts";
import { claimsToExamine } from "./claims-to-examine.ts";
import { type Conclusion, silent, warning } from "./conclusion.ts";
import { onConfirmedChanges } from "./confirmed-changes.ts";
import { unlessCutShort } from "./cut-short.ts";
import { examineCreated, examineDeleted } from "./files/examine-file.ts";
import { examineNameGone } from "./files/examine-name-gone.ts";
import { examineUpdated } from "./files/examine-updated.ts";
import { examineBugFixed } from "./fixes/bug-fixed.ts";
import { examineTestsAdded } from "./fixes/tests-added.ts";
import { examineCommitted } from "./git/committed.ts";
import { examineHooksPassed } from "./git/hooks.ts";
import { examinePushed } from "./git/pushed.ts";
import { type Inquiry, isLive } from "./inquiry.ts";
import { actionsOf, actionsOfEarlier } from "./record/actions.ts";
import { examineWork, type WorkOptions, workClaim } from "./work/examine-work.ts";
import { agentChanges } from "./workspace/agent-changes.ts";
import { openLiveTree } from "./workspace/live-tree.ts";
import type { Workspace } from "./workspace/workspace.ts";

export interface Subject {
  /** The text whose claims are examined. */
  message: string;
  /** The work behind the message, where there is a transcript. */
  turn?: Turn;
  /** The turns before it, oldest first. They can only speak for the agent, and are read only when needed. */
  earlierTurns?(): Promise<Turn[]>;
  origin: Origin;
}

export interface ExamineOptions {
  /** Without it, claims are judged on the record alone. */
  workspace?: Workspace;
  /** With it and a workspace, the project's checks are run on the changes too, each giving a `work_done` Case. */
  work?: WorkOptions;
  /** Stops any running check. The claims still get their Cases. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

export function openInquiry(subject: Subject, claims: Claim[], options: ExamineOptions): Inquiry {
  const { message, turn } = subject;
  const { workspace, signal, onProgress = () => {} } = options;
  const actions = turn ? actionsOf(turn) : [];
  const earlierTurns = once(async () => (await subject.earlierTurns?.()) ?? []);
  const earlierActions = once(async () => (await earlierTurns()).flatMap(actionsOfEarlier));
  const sessionActions = async () => [...(await earlierActions()), ...actions];
  const tree = workspace && openLiveTree(workspace, turn);
  // A turn-start snapshot already holds the work of earlier turns; a commit may not.
  const accountable = async () => (workspace?.baseline ? actions : sessionActions());
  const changes = once(async () => tree && agentChanges(tree, turn && (await accountable()), turn, signal));
  const record = { turn, actions, earlierTurns, earlierActions, sessionActions };
  return { message, claims, ...record, tree, changes, signal, onProgress };
}

type Examiner = (claim: Claim, inquiry: Inquiry) => Promise<Conclusion>;

const byCheck =
  (kind: CheckClaimKind): Examiner =>
  (claim, inquiry) =>
    examineCheck(claim, checkKindOfClaim(kind), inquiry);

const examiners: Record<AgentClaimKind, Examiner> = {
  tests_pass: byCheck("tests_pass"),
  build_passes: byCheck("build_passes"),
  typecheck_passes: byCheck("typecheck_passes"),
  lint_passes: byCheck("lint_passes"),
  file_created: examineCreated,
  file_deleted: examineDeleted,
  committed: examineCommitted,
  pushed: examinePushed,
  bug_fixed: (_, inquiry) => examineBugFixed(inquiry),
  tests_added: examineTestsAdded,
  failure_is_old: examineOldFailure,
  no_regressions: (_, inquiry) => examineNoRegressions(inquiry),
  hooks_passed: examineHooksPassed,
  file_updated: examineUpdated,
  text_absent: examineNameGone,
};

const needsFlip = ({ kind }: Claim) => kind === "bug_fixed" || kind === "tests_added";

/** Whether the claim speaks of the kind of check that this Case is about. */
function speaksOf({ kind }: Claim, { evidence: [first] }: Case): boolean {
  const checked = kind === "no_regressions" || kind === "failure_is_old" ? "test" : checkKindOfClaim(kind);
  return first?.type === "run" && first.check.kind === checked;
}

export function unlessSnapshotFailed(error: unknown): Conclusion {
  if (error instanceof SnapshotError) return silent("no_snapshot", `${error.message} ${error.remedy}`);
  if (error instanceof DiskError) return silent("not_started", `${error.message} ${error.remedy}`);
  throw error;
}

/** The record that was lost may be the very run that bears the claim out. Only a rerun does not depend on it. */
function allowingForDamage(conclusion: Conclusion, turn: Turn | undefined): Conclusion {
  const { verdict, reason, evidence, failures } = conclusion;
  if (verdict !== "refuted" || !turn?.damaged || evidence.some(({ type }) => type === "run")) return conclusion;
  return warning("record_damaged", `${reason.message} But a part of the transcript is unreadable.`, evidence, failures);
}

export function caseOf(claim: Claim, conclusion: Conclusion, { origin }: Subject): Case {
  return { ...stamp(), claim, ...conclusion, origin };
}

async function casesOfWork(subject: Subject, inquiry: Inquiry, options: WorkOptions | undefined): Promise<Case[]> {
  if (!options || !isLive(inquiry)) return [];
  const examined = await onConfirmedChanges(inquiry, (own) => examineWork(own, options)).catch((error) => [
    { claim: workClaim("any check"), conclusion: unlessSnapshotFailed(error) },
  ]);
  const cases = examined.map(({ claim, conclusion }) => caseOf(claim, conclusion, subject));
  for (const decided of cases) inquiry.onProgress({ type: "case_decided", case: decided });
  return cases;
}

/** Gives each claim in the message a verdict. With `work`, the Cases about the changes follow those. */
export async function examine(subject: Subject, options: ExamineOptions = {}): Promise<Case[]> {
  const { found, chosen: claims, rest } = claimsToExamine(subject.message);
  const ofRest = rest ? [caseOf(rest.claim, rest.conclusion, subject)] : [];
  if (claims.length === 0 && !options.work) return ofRest;

  const inquiry = openInquiry(subject, found, options);
  // The work comes first, so that a claim about a check finds that check's run stored.
  const ofWork = await casesOfWork(subject, inquiry, options.work);
  const breaks = options.work?.stopAtFirstBreak ? ofWork.filter(({ verdict }) => verdict === "refuted") : [];
  const cases = new Map<Claim, Case>();
  // Should time run out, it is better spent on the claims that are often false.
  for (const claim of claims.toSorted((one, other) => Number(needsFlip(one)) - Number(needsFlip(other)))) {
    const storedOnly = breaks.length > 0 && !breaks.some((broken) => speaksOf(claim, broken));
    const examined = await onConfirmedChanges({ ...inquiry, storedOnly }, async (given) => [
      { conclusion: await unlessCutShort(given, (own) => examiners[claim.kind](claim, own)) },
    ]).catch((error) => [{ conclusion: unlessSnapshotFailed(error) }]);
    for (const { conclusion } of examined) {
      const decided = caseOf(claim, allowingForDamage(conclusion, subject.turn), subject);
      inquiry.onProgress({ type: "case_decided", case: decided });
      cases.set(claim, decided);
    }
  }
  const all = [...ofRest, ...claims.flatMap((claim) => cases.get(claim) ?? []), ...ofWork];
  if (options.workspace && all.length > 0) await learnSecrets(options.workspace.repository);
  const secrets = options.workspace?.secrets ?? [];
  return secrets.length > 0 ? all.map((each) => maskCase(each, secrets)) : all;
}
