import type { Case } from "@crossexamine/core";
import { explainReason } from "@crossexamine/core/reasons";

export interface ExplanationLine {
  label: "Meaning" | "What to do";
  /** Our own words, in which backticks mark code. */
  text: string;
}

/**
 * What a reason means and what can be done about it. Empty for a code that this release does not know.
 * It is apart from `presentCase` so that the hook, which never explains, does not carry the texts.
 */
export function explanationOf({ code }: Pick<Case["reason"], "code">): ExplanationLine[] {
  const { meaning = "", remedy = "" } = explainReason(code) ?? {};
  const lines: ExplanationLine[] = [
    { label: "Meaning", text: meaning },
    { label: "What to do", text: remedy },
  ];
  return lines.filter(({ text }) => text !== "");
}
