import { renderBounce, renderNotice } from "@crossexamine/report";
import { takeSnapshot } from "@crossexamine/verifier";
import { takes } from "../agents/index.ts";
import type { Decision } from "../event.ts";
import type { Stop } from "../stop/read-stop.ts";
import type { Supervision } from "../supervision.ts";
import { hasResults, noResults, takeResults } from "./inbox.ts";

/** Adds the late results that other agents are given with a prompt, if this one drops them there. */
export async function withLateResults(decision: Decision, stop: Stop, supervision: Supervision): Promise<Decision> {
  const { event, repository, settings, guard, deadline } = stop;
  const start = { ...event, kind: "start", prompt: "" } as const;
  const forUser = !takes("notice", start) && takes("notice", event);
  const forAgent = !takes("context", start) && !decision.bounce && settings.hook.mode === "bounce";
  const leftMs = Math.floor(deadline.forChecks - Date.now());
  if (!(forUser || forAgent) || leftMs <= 0 || !hasResults(repository)) return decision;

  const signal = AbortSignal.timeout(leftMs);
  const now = await takeSnapshot(repository);
  const request = { session: event.session, now, answeringPid: supervision.answeringPid, settings, signal };
  const user = forUser ? await takeResults("user", request) : noResults();
  const agent = forAgent ? await takeResults("agent", request) : noResults();
  const refuted = agent.cases.filter(({ verdict }) => verdict === "refuted");
  const isBounced = refuted.length > 0 && guard.requestBounce(refuted, now.tree) === "bounce";
  return {
    bounce: isBounced ? renderBounce(refuted) : decision.bounce,
    notice: [decision.notice, renderNotice(user.cases, user.notices)].filter(Boolean).join("\n"),
    deliveryMarks: [...(decision.deliveryMarks ?? []), ...user.deliveryMarks, ...agent.deliveryMarks],
  };
}
