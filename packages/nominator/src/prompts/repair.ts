import { quoted } from "./quoted.ts";

const longestQuote = 20_000;

export const repairPrompt = (task: string, answer: string, fault: string): string =>
  `${task}

You have answered this once:

${quoted("unusable_answer", answer.slice(0, longestQuote))}

That could not be used. ${fault}. Answer again in the required form, keeping the substance.`;
