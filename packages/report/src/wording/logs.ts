import type { Case } from "@crossexamine/core";
import { neutralise } from "../text.ts";
import { describeAllEvidence } from "./evidence.ts";
import type { Tone } from "./standing.ts";

const tones = { passed: "good", failed: "bad", unknown: "quiet" } as const;

export interface LogView {
  command?: string;
  /** Which run it was, and how it ended. */
  result: string;
  /** It is `quiet` where the record hides how the run ended. */
  tone: Tone;
  output: string;
}

/** The output of the runs that matter, for setting side by side: the earlier state stands before the later one. */
export function logsOf(shown: Case): LogView[] {
  const ranked = describeAllEvidence(shown).flatMap(({ piece, command, result, isMinor }) => {
    if (isMinor || !("output" in piece) || (piece.type === "run" && piece.role === "repeat")) return [];
    const earlierSide = shown.claim.kind === "behaviour_changed" ? "fixed" : "buggy";
    const isEarlier =
      piece.type === "trial" ? piece.side === earlierSide : piece.type === "run" && piece.role === "control";
    const tone = tones[piece.type === "recorded" ? piece.outcome : piece.exitCode === 0 ? "passed" : "failed"];
    const rank = piece.type === "recorded" ? 2 : Number(!isEarlier);
    const isControl = piece.type === "run" && isEarlier;
    return { rank, isControl, log: { command, result, tone, output: neutralise(piece.output).trimEnd() } };
  });
  // Logs stand in pairs, so a second control must not come between the first and the run that it is compared with.
  const [, ...laterControls] = ranked.filter(({ isControl }) => isControl);
  for (const control of laterControls) control.rank = 3;
  return ranked.sort((one, other) => one.rank - other.rank).map(({ log }) => log);
}
