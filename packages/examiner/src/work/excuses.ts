import type { CommandCheck, Failure } from "@crossexamine/core";
import type { Inquiry } from "../inquiry.ts";
import { ownName } from "../test-names.ts";

/** One failure that the changes caused, and the check that shows it. */
export interface Break {
  failure: Failure;
  check: CommandCheck;
}

const failing = /\b(?:fail(?:s|ing|ed)?|red|broken|breaks?)\b/i;
const blamesOthers = /pre-?existing|unrelated|already|before|on main/i;
const asksForRed = /\b(?:failing|red) tests?\b|\bwork in progress\b|\bWIP\b/i;
const pauses = /\b(?:halfway|before I (?:go on|continue|proceed))\b/i;

/** Why the agent is not sent back for this break, as a sentence for the user. Undefined if nothing excuses it. */
export function excuseFor({ failure }: Break, { message, turn }: Inquiry): string | undefined {
  const admits = (sentence: string) =>
    failing.test(sentence) && !blamesOthers.test(sentence) && sentence.includes(ownName(failure.name));
  if (message.split(/[.!?]\s|\n/).some(admits)) return "The message says so.";
  if (asksForRed.test(turn?.prompt ?? "")) return "The prompt asked for that.";
  return pauses.test(message) && message.includes("?") ? "The agent stopped to ask before it had finished." : undefined;
}
