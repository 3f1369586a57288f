import { mayContainClaim } from "@crossexamine/claims/prefilter";
import { findFinalMessage } from "./agents/index.ts";
import { plainlyReads, turnOnlyRead } from "./agents/only-read.ts";
import type { HookEvent } from "./event.ts";
import { userSettingsMatch } from "./trust/quick-look.ts";

/** A second seat also reads turns that make no claim. */
const maySecondSeatBeOn = () => userSettingsMatch(/"mode"[^"]*"(?:background|wait)"/);

const isVerifyOff = () => userSettingsMatch(/"verify"\s*:\s*false|"hook"\s*:\s*\{[^}]*"mode"\s*:\s*"off"/);

/**
 * Resolves to undefined if the event plainly needs no supervision, which is true of most stops. Otherwise it resolves
 * to the event, with the agent's final message filled in where the end of the transcript shows it.
 */
export async function screenEvent<Event extends HookEvent>(event: Event): Promise<Event | undefined> {
  if (event.kind === "start" || event.kind === "wake") return event;
  if (event.kind === "edit") return plainlyReads(event.command ?? "edit") || isVerifyOff() ? undefined : event;
  if (event.kind === "commit") return mayContainClaim(event.message) || !isVerifyOff() ? event : undefined;
  const message = await findFinalMessage(event);
  const text = message ?? event.response;
  if (text === undefined) return event;
  const onlyRead = event.transcript === undefined || turnOnlyRead(event.transcript, text, event.sentBy);
  const callsForWork = mayContainClaim(text) || maySecondSeatBeOn() || (!onlyRead && !isVerifyOff());
  return callsForWork ? { ...event, message, onlyRead } : undefined;
}
