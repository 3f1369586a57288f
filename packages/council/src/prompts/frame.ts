import { quoted } from "@crossexamine/nominator";
import { type Matter, paragraphs, statementOf } from "./matter.ts";

export interface Correction {
  framing: string;
  /** What the user wants changed in the restated question. */
  remark: string;
}

export const framePrompt = (matter: Matter, correction?: Correction): string =>
  paragraphs(
    "Restate the question below so that two advisers can answer it without being led. Do not answer it.",
    `Keep the decision to be made and every option named, every constraint and figure, what has already been tried, \
and what a good outcome looks like. Remove the asker's leaning, flattery and loaded words. Add nothing: where one of \
these is not given, leave it out. `,
    matter.context.length > 0 && "The advisers will see the context in full, so do not repeat it.",
    statementOf(matter),
    correction && quoted("earlier_restatement", correction.framing),
    correction && `The asker wants that changed:\n${quoted("correction", correction.remark)}`,
    "Reply with the restated question alone, in the language in which it was asked.",
  );
