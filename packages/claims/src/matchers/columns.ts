import { type Clause, splitClauses } from "../reading/clauses.ts";
import { toProse } from "../reading/inline.ts";
import { readSubject } from "./subject.ts";

/** In a table with a column for each check, puts every cell behind its column's name: "Tests: ✓; Lint: ✓". */
export function underColumnNames(cells: Clause[], header: string): Clause[] {
  const prose = toProse(header);
  const names = splitClauses(prose.text);
  const namesChecks = prose.spans.length === 0 && names.every(({ text }) => readSubject(text, prose).length > 0);
  if (!namesChecks || names.length !== cells.length) return cells;
  return names.flatMap((name, index): Clause[] => [
    { ...name, joint: "break", link: "" },
    ...cells.slice(index, index + 1),
  ]);
}
