import { hasReason } from "@crossexamine/core";
import type { Conclusion } from "../conclusion.ts";
import type { Inquiry } from "../inquiry.ts";
import { type Action, actionsAfter } from "../record/actions.ts";
import { editsSource } from "../record/currency.ts";
import type { CheckQuestion } from "./question.ts";

const soundsLikeCheck = /test|spec|lint|check|build|verify|\bci\b/i;

/** A subagent whose record is missing, or a command that we do not know, may have been the check. */
function mayHaveChecked({ event, effect, shell }: Action): boolean {
  if (event.type === "tool") return event.subagent !== undefined || soundsLikeCheck.test(event.name);
  return effect.unknown && shell !== undefined && soundsLikeCheck.test(shell.step.argv.slice(0, 8).join(" "));
}

/** We could not run the check, and the agent has not run it since the last change that this turn made to code. */
export function nobodyRan(conclusion: Conclusion, { runs }: CheckQuestion, { actions, turn }: Inquiry): boolean {
  const couldNot = hasReason(
    conclusion,
    "no_sandbox",

    "timed_out",
    "cancelled",
    "missing_resource",
    "could_not_run",
    "not_started",
  );
  if (!couldNot || turn?.damaged || !actions.some(editsSource)) return false;
  const since = actionsAfter(actions, editsSource);
  const ran = ({ step, stale }: (typeof runs)[number]) => !stale || since.some(({ shell }) => shell?.step === step);
  return !runs.some(ran) && !since.some(mayHaveChecked);
}
