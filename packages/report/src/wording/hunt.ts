import type { Attempt, ClaimKind, Hunt } from "@crossexamine/core";
import { oneLine, plural } from "../text.ts";
import { reword } from "./sides.ts";
import { reproduced, type Standing, standing } from "./standing.ts";

export interface AttemptView extends Standing {
  /** `Attempt 2, hypothesis 1` */
  title: string;
  /** Why it was refused, or what it showed. */
  reason: string;
  test: Attempt["test"];
}

export interface HuntView {
  /** Who wrote the tests, and at what cost. */
  seat: string;
  /** Says that the hypotheses are opinion. It goes wherever they do. */
  caveat: string;
  hypotheses: string[];
  attempts: AttemptView[];
  culprit?: string;
}

const outcomes: Record<Attempt["outcome"], Standing> = {
  admitted: standing("admitted", "good"),
  reproduced,
  refused: standing("refused", "quiet", "✗"),
};

export const placeOf = ({ file, line }: { file?: string; line?: number } = {}): string | undefined =>
  file === undefined ? undefined : oneLine(line === undefined ? file : `${file}:${line}`, 300);

export const seatName = (name: string, model?: string): string => oneLine(model ? `${name} (${model})` : name);

export function presentAttempt({ number, hypothesis, outcome, reason, test }: Attempt, kind: ClaimKind): AttemptView {
  return {
    ...(reason.code === "cancelled" ? standing("cancelled", "quiet") : outcomes[outcome]),
    title: `Attempt ${number}${hypothesis === undefined ? "" : `, hypothesis ${hypothesis}`}`,
    reason: oneLine(reword(reason.message, kind), 500),
    test,
  };
}

export function presentHunt({ seat, hypotheses, attempts, usage, culprit }: Hunt, kind: ClaimKind): HuntView {
  const tokens = (usage.inputTokens + usage.outputTokens).toLocaleString("en");
  const cost = `${plural(attempts.length, "attempt")}, ${plural(usage.calls, "call")}, ${tokens} tokens`;
  return {
    seat: `Seat ${seatName(seat.name, seat.model)}: ${cost}.`,
    caveat: "Hypotheses (the seat's opinion, not evidence)",
    hypotheses: hypotheses.map((each) => [oneLine(each.summary, 300), placeOf(each)].filter(Boolean).join(" · ")),
    attempts: attempts.map((attempt) => presentAttempt(attempt, kind)),
    culprit:
      culprit && oneLine(`The test first fails at commit ${culprit.commit.slice(0, 10)}: ${culprit.subject}`, 300),
  };
}
