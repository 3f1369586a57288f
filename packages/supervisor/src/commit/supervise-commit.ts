import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Case, Claim } from "@crossexamine/core";
import { claimsWithCase } from "@crossexamine/examiner";
import { renderCase, renderNotice } from "@crossexamine/report";
import { withoutEchoes } from "@crossexamine/report/internal";
import type { HookMode } from "@crossexamine/settings";
import { pruneSnapshots, type Repository, snapshotOfIndex, snapshotOfRevision } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import type { CommitEvent, Decision } from "../event.ts";
import { findWorkplace } from "../place.ts";
import { registerUserEcosystems } from "../plugins/ecosystems.ts";
import { store } from "../store.ts";
import { type HookOptions, withSupervision } from "../supervision.ts";
import { settingsInHead } from "../trust/settings.ts";
import { examineUnattended, hindranceNotices, signalAt } from "../unattended.ts";
import { commentMarkOf, ownWords } from "./message.ts";

const waysOut = `Fix the code or correct the message. To commit anyway: CX_OVERRIDE="your reason" git commit …`;

/** A commit that does not exist yet can be neither committed nor pushed. */
const isAboutTree = ({ kind }: Claim) => kind !== "committed" && kind !== "pushed";

/** Such a commit holds other people's changes. */
const isCombining = ({ gitDir }: Repository) =>
  ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "SQUASH_MSG", "rebase-merge", "rebase-apply"].some((name) =>
    existsSync(join(gitDir, name)),
  );

async function readMessage(repository: Repository, text: string): Promise<string> {
  const { stdout } = await git(repository, ["config", "--get-regexp", "^core\\.comment(char|string)$"]);
  const configured = stdout.trimEnd().split("\n").at(-1)?.replace(/^\S+ /, "");
  return ownWords(text, commentMarkOf(configured, text));
}

/**
 * An amended commit's message speaks of all that changed since its parent. Git does not tell a hook of `--amend`,
 * but it hands on the author's date, which is then HEAD's.
 */
async function amendedParent(repository: Repository): Promise<string | undefined> {
  const { stdout } = await git(repository, ["log", "--max-count=1", "--format=%at %P"]);
  const [authoredAt, parent] = stdout.trim().split(" ");
  return process.env.GIT_AUTHOR_DATE?.startsWith(`@${authoredAt} `) ? parent : undefined;
}

function withOverride(found: Case): Case {
  const reason = process.env.CX_OVERRIDE?.trim();
  return reason && found.verdict === "refuted" ? { ...found, override: { reason } } : found;
}

const casesThatStop = (cases: Case[], mode: HookMode) =>
  mode === "bounce" ? cases.filter(({ verdict, override }) => verdict === "refuted" && !override) : [];

function whyStopped(refuted: Case[]): string {
  const emptyReason = process.env.CX_OVERRIDE === undefined ? [] : ["CX_OVERRIDE is empty, and needs a reason."];
  const fault = refuted.every(({ work }) => work) ? "breaks a check" : "contradicts its message";
  return [
    `[crossexamine] The commit was stopped: the staged code ${fault}.`,
    ...withoutEchoes(refuted).map((each) => renderCase(each)),
    [waysOut, ...emptyReason].join("\n"),
  ].join("\n\n");
}

async function statesOfCommit(repository: Repository) {
  const snapshot = await snapshotOfIndex(repository, { indexFile: process.env.GIT_INDEX_FILE });
  const parent = await amendedParent(repository);
  return { snapshot, baseline: parent === undefined ? undefined : await snapshotOfRevision(repository, parent) };
}

/** Examines the staged changes and their message. A decision with a `bounce` means that the commit must stop. */
export function superviseCommit(event: CommitEvent, options: HookOptions = {}): Promise<Decision> {
  return withSupervision(event, options, async (supervision) => {
    await registerUserEcosystems();
    const repository = await findWorkplace(event.cwd);
    const message = await readMessage(repository, event.message);
    const hasClaim = claimsWithCase(message).some(isAboutTree);
    const work = isCombining(repository) ? undefined : {};
    const settings = await settingsInHead(repository);
    if (settings.hook.mode === "off" || !(hasClaim || (work && settings.hook.verify))) return {};
    const signal = signalAt(supervision.setBudget(settings.hook.budgetSeconds).forChecks);
    supervision.afterAnswer(() => pruneSnapshots(repository));

    const subject = { message, origin: { via: "commit" } };
    const states = await statesOfCommit(repository);
    const examined = await examineUnattended(subject, { repository, ...states, settings, signal, work });
    const judged = examined.filter(({ claim }) => isAboutTree(claim)).map(withOverride);
    const cases = store(judged, repository, supervision);

    const refuted = casesThatStop(cases, settings.hook.mode);
    if (refuted.length > 0) return { bounce: whyStopped(refuted) };
    const overridden = cases.some(({ override }) => override) ? ["The override and its reason are in the ledger."] : [];
    return { notice: renderNotice(cases, [...overridden, ...hindranceNotices(cases, repository)]) };
  });
}
