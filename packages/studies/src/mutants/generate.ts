import type { LineRange } from "@crossexamine/core";
import { type Edit, touches } from "@crossexamine/ecosystems";
import { applyEdits } from "../shared/edits.ts";
import type { Target } from "./targets.ts";

export interface Mutant {
  path: string;
  operator: string;
  /** The line that changes, and whether the fix wrote it. */
  line: number;
  onFixedLine: boolean;
  original: string;
  edit: Edit;
  /** The file before the edit. */
  source: string;
}

export type Scope = "lines" | "functions";

export const mutatedFile = ({ path, source, edit }: Mutant) => ({ [path]: applyEdits(source, [edit]) });

/** A change of more lines than this is mostly other code, so it counts only where it starts. */
const longestReach = 6;

const liesIn = ([first, last]: LineRange, ranges: LineRange[]) =>
  touches([first, last - first < longestReach ? last : first], ranges);

function mutantsIn({ path, text, code, fixedLines, functions }: Target, scope: Scope): Mutant[] {
  const ranges = scope === "lines" ? fixedLines : functions.map(({ lines }) => lines);
  // The wording of a log line or an error counts only where the fix wrote it.
  const mutants = code
    .mutations(ranges, fixedLines)
    .filter(({ lines }) => liesIn(lines, ranges))
    .map(({ operator, edit, lines }): Mutant => {
      const [original, onFixedLine] = [text.slice(edit.start, edit.end), liesIn(lines, fixedLines)];
      return { path, operator, line: lines[0], onFixedLine, original, edit, source: text };
    });
  return [...new Map(mutants.map((mutant) => [JSON.stringify(mutant.edit), mutant])).values()];
}

export const findMutants = (targets: readonly Target[], scope: Scope): Mutant[] =>
  targets.flatMap((target) => mutantsIn(target, scope));

/** Takes from every line and operator in turn, so that a result that is cut short is still a fair sample. */
export function spread(mutants: readonly Mutant[], count: number): Mutant[] {
  const left = mutants.toSorted((a, b) => Number(b.onFixedLine) - Number(a.onFixedLine));
  const chosen: Mutant[] = [];
  const likeness = (a: Mutant, b: Mutant) =>
    Number(a.path === b.path && a.line === b.line) + Number(a.operator === b.operator);
  while (chosen.length < count && left.length > 0) {
    const crowding = left.map((mutant) => chosen.reduce((sum, other) => sum + likeness(mutant, other), 0));
    chosen.push(...left.splice(crowding.indexOf(crowding.reduce((a, b) => Math.min(a, b))), 1));
  }
  return chosen;
}
