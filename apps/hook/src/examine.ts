import { checkEarly, type HookOptions, superviseCommit, superviseStop } from "@crossexamine/supervisor";
import type { CommitEvent, Decision, EditEvent, StopEvent } from "@crossexamine/supervisor/events";
import { serve } from "./serve.ts";

/** No turn is followed for longer, though each of its checks has a limit of its own. */
const longestTurnMs = 60 * 60_000;

/** Makes the worker for the events that may run a check. */
export function workWith(secondSeatProgram: string[]): (onWarm: () => void) => Promise<void> {
  async function handle(event: StopEvent | CommitEvent | EditEvent, options: HookOptions): Promise<Decision> {
    if (event.kind === "stop") return superviseStop(event, { ...options, secondSeatProgram, goesOn: true });
    if (event.kind === "commit") return superviseCommit(event, options);
    options.afterAnswer?.(() => checkEarly(event), longestTurnMs);
    return {};
  }
  return (onWarm) => serve(handle, onWarm);
}
