import { extractClaims } from "@crossexamine/claims";
import type { Case, Claim } from "@crossexamine/core";
import { readCommitted } from "@crossexamine/examiner/internal";
import { renderCase, renderNotice } from "@crossexamine/report/internal";
import { repositorySettingsFile } from "@crossexamine/settings";
import { pruneSnapshots, type Repository, snapshotOfRevision } from "@crossexamine/verifier";
import { git, snapshotOfIndex } from "@crossexamine/verifier/internal";
import { isFirstMention } from "@crossexamine/watchdog/internal";
import type { Answer, CommitEvent } from "../job.ts";
import { commentMarkOf, ownWords } from "./commit-message.ts";
import { examineUnattended } from "./examination.ts";
import { findWorkplace } from "./place.ts";
import type { Shift } from "./serve.ts";
import { budgetOf, settingsWith, userSettings } from "./settings.ts";
import { store } from "./store.ts";

const waysOut = `Fix the code or correct the message. To commit anyway: CX_OVERRIDE="your reason" git commit …`;

/** A commit that does not exist yet can be neither committed nor pushed. */
const isAboutTree = ({ kind }: Claim) => kind !== "committed" && kind !== "pushed";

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

function stopCommit(refuted: Case[]): Answer {
  const emptyReason = process.env.CX_OVERRIDE === undefined ? [] : ["CX_OVERRIDE is empty, and needs a reason."];
  const blocks = [
    "[crossexamine] The commit was stopped: the staged code contradicts its message.",
    ...refuted.map((each) => renderCase(each)),
    [waysOut, ...emptyReason].join("\n"),
  ];
  return { stderr: `${blocks.join("\n\n")}\n`, exitCode: 1 };
}

export async function gateCommit(event: CommitEvent, shift: Shift): Promise<Answer> {
  const own = userSettings();
  if (own.hook.mode === "off") return {};
  shift.allow(budgetOf(own));
  const repository = await findWorkplace(event.cwd);
  const message = await readMessage(repository, event.message);
  if (!extractClaims(message).some(isAboutTree)) return {};
  const settings = settingsWith(await readCommitted(repository, repositorySettingsFile), repository);
  if (settings.hook.mode === "off") return {};
  const deadline = shift.allow(budgetOf(settings));
  shift.afterwards(() => pruneSnapshots(repository));

  const snapshot = await snapshotOfIndex(repository, { indexFile: process.env.GIT_INDEX_FILE });
  const parent = await amendedParent(repository);
  const baseline = parent === undefined ? undefined : await snapshotOfRevision(repository, parent);
  const subject = { message, origin: { via: "commit" } };
  const { notices, ...examined } = await examineUnattended(subject, {
    repository,
    snapshot,
    baseline,
    settings,
    deadline,
  });
  const cases = store(examined.cases.filter(({ claim }) => isAboutTree(claim)).map(withOverride), repository, shift);

  const refuted = cases.filter(({ verdict, override }) => verdict === "refuted" && !override);
  if (refuted.length > 0 && settings.hook.mode === "bounce") return stopCommit(refuted);
  if (cases.some(({ override }) => override)) notices.push("The override and its reason are in the ledger.");
  const blocked = cases.find(({ verdict }) => verdict === "blocked")?.reason.message;
  if (blocked && isFirstMention(repository.stateDir, blocked)) notices.push(`A check was not run. ${blocked}`);
  const notice = renderNotice(cases, notices);
  return notice ? { stderr: `${notice}\n` } : {};
}
