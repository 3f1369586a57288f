import { renderFollowUp } from "@crossexamine/report/internal";
import type { Settings } from "@crossexamine/settings";
import type { Snapshot } from "@crossexamine/verifier";
import type { StartEvent } from "../job.ts";
import { collect } from "./inbox.ts";

/** What a second seat has found since the last prompt: for the user, and as the agent's own form of added context. */
export async function deliverFindings({ session, name }: StartEvent, now: Snapshot, { hook }: Settings) {
  const forUser = await collect("user", { session, now });
  const { cases, receipts } = await collect("agent", { session, now });
  forUser.receipts.push(...receipts);
  if (cases.length === 0 || hook.mode !== "bounce") return { ...forUser, context: undefined };
  const additionalContext = renderFollowUp(cases);
  const context = name ? { hookSpecificOutput: { hookEventName: name, additionalContext } } : { additionalContext };
  return { ...forUser, context };
}
