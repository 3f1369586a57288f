import { renderRequest } from "@crossexamine/report/internal";
import type { Decision } from "../event.ts";
import type { Examination } from "./decide.ts";
import type { Stop } from "./read-stop.ts";

/** Where the agent would be let go, asks it once to run a check that it vouches for and that nobody has run. */
export function withRequestToRun(decision: Decision, { cases }: Examination, stop: Stop): Decision {
  const { settings, guard, event } = stop;
  const notRun = cases.filter((each) => each.notRun);
  // A task in the background may be that very check.
  const mayAsk = settings.hook.mode === "bounce" && settings.hook.askToRun && event.running.length === 0;
  if (decision.bounce || !mayAsk || notRun.length === 0 || !guard.requestQuestion()) return decision;
  const { bounce, notice } = renderRequest(notRun);
  return { bounce, notice: [decision.notice, notice].filter(Boolean).join("\n") };
}
