import { setTimeout as sleep } from "node:timers/promises";
import type { RunEvidence } from "@crossexamine/core";
import { anySignal, runsCode } from "@crossexamine/core/internal";
import { isSelfContained } from "../sandbox/sandbox.ts";
import { slowdown } from "./hang.ts";
import { controlOf, runAndReport, type VerifyRequest } from "./request.ts";

/** When a control starts beside a check that has not ended, and the least time that the check then gets in all. */
const usualPatience = { suspectMs: 60_000, leastMs: 120_000 };

/**
 * Makes the first run of a check. If that does not end, the code without the changes shows whether the check is merely
 * slow, and its run is given too.
 */
export async function runSubject(
  request: VerifyRequest,
  { suspectMs, leastMs } = usualPatience,
): Promise<[subject: RunEvidence, control?: RunEvidence]> {
  const [timeUp, ended] = [new AbortController(), new AbortController()];
  const until = (ms: number) => sleep(Math.max(0, ms), undefined, { signal: ended.signal }).catch(() => {});
  const startedAt = Date.now();
  const running = runAndReport({ ...request, role: "subject", timeUp: timeUp.signal }).finally(() => ended.abort());
  if (request.question !== "unbroken" || !runsCode(request.check)) return [await running];

  await (isSelfContained(request) ? until(suspectMs) : running);
  if (ended.signal.aborted && (await running).ending !== "deadline") return [await running];
  const control = await controlOf(request);
  if (!control) return [await running];

  const needless = new AbortController();
  void running.then(({ ending }) => ending !== "deadline" && needless.abort());
  const signal = anySignal(needless.signal, request.signal);
  // An older result was reached under another load, so its time would prove nothing.
  const attempt = `beside ${request.snapshot.tree} ${request.occasion}`;
  const before = await runAndReport({ ...request, snapshot: control.snapshot, role: "control", attempt, signal });
  if (before.ending === "exited") {
    await until(startedAt + Math.max(leastMs, before.durationMs * (slowdown + 1)) - Date.now());
    timeUp.abort();
  }
  const subject = await running;
  return subject.ending === "deadline" ? [subject, before] : [subject];
}
