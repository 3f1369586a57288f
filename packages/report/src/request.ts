import type { Case } from "@crossexamine/core";
import { prefix, withoutMentions } from "./bounce.ts";
import { oneLine } from "./text.ts";

const shownClaims = 4;

/** Asks an agent to run the checks that nobody has run, and tells the user so. The Cases must have their secrets masked. */
export function renderRequest(notRun: readonly Case[]): { bounce: string; notice: string } {
  const sayings = [...new Set(notRun.map(({ claim }) => `You said: "${oneLine(claim.text, 160)}"`))];
  const lines = [
    `${prefix} This is a request, and nothing was found to be wrong.`,
    ...sayings.slice(0, shownClaims),
    "The transcript shows no run of that check since your last change to code, and it cannot be run for you here.",
    "Please run it and report the result, or say that you have not run it.",
  ];
  return {
    bounce: withoutMentions(lines.join("\n")),
    notice: `${prefix} The agent was asked to run a check that it had not run since its last change.`,
  };
}
