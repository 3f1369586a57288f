import { existsSync } from "node:fs";
import type { Case } from "@crossexamine/core";
import { appendToLedger } from "@crossexamine/ledger";
import { renderBounce } from "@crossexamine/report";
import { takeSnapshot } from "@crossexamine/verifier";
import { isAlive, waitFor } from "@crossexamine/watchdog";
import { noteCost } from "../background/allowance.ts";
import { tryToStartJob, untilOver } from "../background/limits.ts";
import { listenerOf, wakeAgent } from "../background/wake.ts";
import { saveResult, takeResults } from "../inbox/inbox.ts";
import { isFirstMention } from "../state/mentions.ts";
import { lateWaitMs } from "../store.ts";
import { hindranceNotices } from "../unattended.ts";
import type { Unfinished } from "./examine-in-time.ts";
import type { Stop } from "./read-stop.ts";

/** A script may start the agent again with its next prompt, so the checks outlive the agent by this long. */
const afterAgentMs = 2 * 60_000;
const lookEveryMs = 500;
const overdue =
  "The checks were given up after twice timeoutSeconds. Raise that, or name quicker commands under checks.";

/** A check has its own time limit, and a failed one needs a control and repeats besides. */
export const longestLateMs = ({ settings }: Stop): number => settings.timeoutSeconds * 2_000;

/** A job that may not go on now gives up its runs, and starts again when it may. */
async function remainingCases({ repository }: Stop, unfinished: Unfinished, signal: AbortSignal): Promise<Case[]> {
  signal.addEventListener("abort", unfinished.abort);
  const atOnce = await tryToStartJob(repository);
  if (atOnce) return unfinished.cases.finally(atOnce);
  unfinished.abort();
  await unfinished.cases;
  const release = await waitFor(() => tryToStartJob(repository), signal, lookEveryMs).catch(() => {});
  return release ? unfinished.again(signal).finally(release) : [];
}

/** The working tree has moved on, so only runs on the stop's snapshot can still tell anything about that stop. */
function isNews(found: Case, told: Case[]): boolean {
  const old = told.find(({ claim }) => claim.kind === found.claim.kind && claim.text === found.claim.text);
  if (old?.reason.code === found.reason.code) return false;
  return old?.reason.code === "still_running" || found.evidence.some(({ type }) => type === "run");
}

/** Hands the breaks that still stand to the process that can wake the agent, if there is one. */
async function wakeFor(result: string, stop: Stop, signal: AbortSignal): Promise<void> {
  const { event, repository, settings, guard } = stop;
  const listener = listenerOf(event.session);
  if (!listener || settings.hook.mode !== "bounce") return;
  const now = await takeSnapshot(repository);
  const request = { session: event.session, now, only: result, answeringPid: listener, settings, signal };
  const { cases, deliveryMarks } = await takeResults("agent", request);
  const refuted = cases.filter(({ verdict }) => verdict === "refuted");
  if (refuted.length === 0 || guard.requestBounce(refuted, now.tree) !== "bounce") return;
  wakeAgent(event.session, listener, { bounce: renderBounce(refuted), deliveryMarks });
}

/** Sees an examination through after the agent has its answer, which rested on `told`, and passes on what it finds. */
export function finishLate(stop: Stop, unfinished: Unfinished, told: Case[], judge: (cases: Case[]) => Case[]) {
  const { repository, event } = stop;
  const { agentPid, snapshot } = unfinished;
  const endsAt = Date.now() + longestLateMs(stop);
  let agentSeenAt = Date.now();
  function isOver(): boolean {
    if (agentPid === undefined || isAlive(agentPid)) agentSeenAt = Date.now();
    return Date.now() > Math.min(endsAt, agentSeenAt + afterAgentMs);
  }
  return untilOver(repository, isOver, async (signal) => {
    const all = await remainingCases(stop, unfinished, signal);
    if (!existsSync(repository.stateDir)) return;
    noteCost(repository, all);
    const news = judge(all).filter((each) => isNews(each, told));
    const stored = appendToLedger(repository.stateDir, news, lateWaitMs);
    const cases = stored.filter(({ verdict }) => verdict === "refuted" || verdict === "warning");
    const isOverdue = Date.now() > endsAt && isFirstMention(repository.stateDir, overdue);
    const notes = [...hindranceNotices(stored, repository), ...(isOverdue ? [overdue] : [])];
    if (cases.length + notes.length === 0) return;
    await wakeFor(saveResult(repository, { session: event.session, tree: snapshot.tree, cases, notes }), stop, signal);
  });
}
