import type { ExaminedTurn } from "@crossexamine/ledger";
import type { TurnOutline, TurnRow, TurnView } from "./api.ts";
import { rowOfCase } from "./check-row.ts";

const longestPrompt = 600;

export const rowOfTurn = ({ cases, ...turn }: ExaminedTurn): TurnRow => ({ ...turn, cases: cases.map(rowOfCase) });

export function outlineOf(turn: TurnView): TurnOutline {
  const steps = "steps" in turn ? turn.steps : [];
  const edits = steps.filter(({ kind, failed }) => kind === "edit" && !failed).flatMap(({ text }) => text.split("\n"));
  return {
    prompt: steps[0]?.text.slice(0, longestPrompt),
    // Each line of an edit begins with what was done to the file.
    files: [...new Set(edits.map((line) => line.slice(line.indexOf(" ") + 1)))],
    bounces: steps.filter(({ kind }) => kind === "bounce").map(({ text }) => text),
  };
}
