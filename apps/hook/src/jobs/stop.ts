import { extractClaims } from "@crossexamine/claims";
import type { Case } from "@crossexamine/core";
import { type Subject, subjectOf } from "@crossexamine/examiner";
import { findTurnStart, readAtTurnStart } from "@crossexamine/examiner/internal";
import { renderBounce, renderNotice } from "@crossexamine/report/internal";
import { repositorySettingsFile } from "@crossexamine/settings";
import { pruneSnapshots, type Repository, SnapshotError, takeSnapshot } from "@crossexamine/verifier";
import { type BounceGuard, openBounceGuard } from "@crossexamine/watchdog";
import { isFirstMention, pruneGuards, reapTempDirs } from "@crossexamine/watchdog/internal";
import type { Answer, StopEvent } from "../job.ts";
import { consultSecondSeat } from "../second-seat/consult.ts";
import { withDoubts } from "./doubts.ts";
import { driftNotices } from "./drift.ts";
import { examineUnattended } from "./examination.ts";
import { findWorkplace } from "./place.ts";
import { bouncesIn, type Ending, promptedTurn, readEnding } from "./read-turn.ts";
import type { Shift } from "./serve.ts";
import { budgetOf, settingsWith, userSettings } from "./settings.ts";
import { store } from "./store.ts";

const whyReleased = {
  capped: "The agent was sent back twice, and is now let go.",
  repeated: "The agent was already sent back with this evidence, and is now let go.",
};

async function treeOf(repository: Repository): Promise<string | undefined> {
  try {
    return (await takeSnapshot(repository)).tree;
  } catch (error) {
    if (error instanceof SnapshotError) return undefined;
    throw error;
  }
}

/** The transcript tells prompts apart, so the cap holds whether or not turn starts arrive. */
async function guardFor(event: StopEvent, { message, record }: Ending, repository: Repository): Promise<BounceGuard> {
  const prompted = record && (await promptedTurn(record));
  const prompt = record ? (prompted?.id ?? prompted?.position.offset) : (event.promptId ?? event.prompt);
  // Every hook that hears of this stop counts alike, even if the final message is flushed between their readings.
  const steps = record?.turn.events.filter((each) => each.type !== "message" || each.role !== "assistant").length;
  return openBounceGuard(repository.stateDir, {
    prompt: [event.session, prompt],
    stop: [record?.turn.position.offset, steps, event.message ?? event.response ?? message],
    seenBounces: record ? bouncesIn(record.turn) : 0,
  });
}

function subjectFor({ agent, session }: StopEvent, { message, record }: Ending): Subject {
  if (!record) return { message, origin: { via: "hook", agent, session } };
  return { ...subjectOf(record.turn, record.transcript, "hook"), message };
}

/** Copilot shows no notice, so the one mention is saved for an agent that does. */
function blockedNotices(cases: Case[], { stateDir }: Repository): string[] {
  const blocked = cases.find(({ verdict, origin }) => verdict === "blocked" && !origin.agent?.startsWith("copilot"));
  if (!blocked || !isFirstMention(stateDir, blocked.reason.message)) return [];
  return [`A check was not run. ${blocked.reason.message}`];
}

interface Decision {
  notice: string;
  bounce?: string;
}

/** Without a guard, nothing is bounced. */
function decide(
  { cases, notices, tree }: { cases: Case[]; notices: string[]; tree?: string },
  guard?: BounceGuard,
): Decision {
  const refuted = cases.filter(({ verdict }) => verdict === "refuted");
  if (refuted.length === 0 || !guard) return { notice: renderNotice(cases, notices) };
  const decision = guard.requestBounce(refuted, tree);
  if (decision !== "bounce") return { notice: renderNotice(cases, [whyReleased[decision], ...notices]) };
  const warnings = cases.filter(({ verdict }) => verdict === "warning");
  return { notice: renderNotice(warnings, notices), bounce: renderBounce(refuted) };
}

function answerWith({ notice: systemMessage, bounce: reason }: Decision): Answer {
  const answer = { ...(reason && { decision: "block", reason }), ...(systemMessage && { systemMessage }) };
  return reason || systemMessage ? { stdout: `${JSON.stringify(answer)}\n` } : {};
}

export async function examineStop(event: StopEvent, shift: Shift, hearing: string[]): Promise<Answer> {
  const own = userSettings();
  if (own.hook.mode === "off") return {};
  shift.allow(budgetOf(own));
  const isIdle = (message: string) => own.secondSeat.mode === "off" && extractClaims(message).length === 0;
  if (event.message !== undefined && isIdle(event.message)) return {};
  const ending = await readEnding(event, shift.report);
  if (ending.message !== event.message && isIdle(ending.message)) return {};

  const turn = ending.record?.turn;
  const repository = await findWorkplace(event.cwd, turn).catch((error) => {
    // Outside a repository, only a claim that goes unchecked is worth a word.
    if (extractClaims(ending.message).length > 0) throw error;
  });
  if (!repository) return {};
  const start = { ...(turn ?? { id: event.promptId, prompt: event.prompt }), sessionId: event.session };
  const settings = settingsWith(await readAtTurnStart(repository, repositorySettingsFile, start), repository);
  if (settings.hook.mode === "off") return {};
  const deadline = shift.allow(budgetOf(settings));

  const guard = await guardFor(event, ending, repository);
  if (!(await guard.takeStop(() => treeOf(repository)))) return {};
  shift.afterwards(() => pruneSnapshots(repository));
  shift.afterwards(() => pruneGuards(repository.stateDir));
  shift.afterwards(() => reapTempDirs());

  const baseline = await findTurnStart(repository, start);
  const drift = driftNotices({ repository, session: event.session, now: () => takeSnapshot(repository) }, shift);
  const subject = subjectFor(event, ending);
  const examined = await examineUnattended(subject, { repository, baseline, settings, deadline });
  const tree = examined.cases.some(({ verdict }) => verdict === "refuted") ? await treeOf(repository) : undefined;
  const circumstances = { hasTranscript: turn !== undefined, running: event.running, tree };
  const judged = examined.cases.map((each) => withDoubts(each, circumstances));
  const cases = store(judged, repository, shift);

  const notices = [...examined.notices, ...blockedNotices(cases, repository), ...(await drift)];
  const bounces = settings.hook.mode === "bounce" ? guard : undefined;
  const byRules = decide({ cases, notices, tree }, bounces);
  if (byRules.bounce || settings.secondSeat.mode === "off") return answerWith(byRules);

  const stop = { subject, repository, baseline, settings, session: event.session, running: event.running };
  const heard = await consultSecondSeat(stop, hearing, deadline).catch(shift.report);
  if (!heard) return answerWith(byRules);
  const bySeat = decide(heard, bounces);
  const receipts = [...(heard.receipts ?? []), ...((bySeat.bounce && (await heard.receiptsOfAgent?.())) || [])];
  return { ...answerWith({ ...bySeat, notice: [byRules.notice, bySeat.notice].filter(Boolean).join("\n") }), receipts };
}
