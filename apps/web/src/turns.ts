import type { Case } from "@crossexamine/core";
import type { ExaminedTurn } from "@crossexamine/ledger";
import { presentCase } from "@crossexamine/report/wording";
import type { TurnOutline, TurnRow, TurnView } from "./api.ts";

const shownFailures = 3;
const longestPrompt = 600;

function rowOfCase(found: Case): TurnRow["cases"][number] {
  const { evidence, failures, gates, hunt, setups, facts, ...summary } = found;
  const run = evidence.find((piece) => piece.type === "run");
  return {
    ...summary,
    durationMs: run?.durationMs,
    failing: presentCase(found).failures.lines.slice(0, shownFailures),
  };
}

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
