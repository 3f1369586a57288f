import { assertedClauses, isAsserted } from "../modality.ts";
import type { Statement } from "../reading/statements.ts";
import { otherListItem } from "./coordination.ts";
import type { Draft } from "./matcher.ts";
import { readSubject, reportsARun } from "./subject.ts";

const longestList = 12;

/**
 * The checks that a sentence's opening "it", "both" or "118" stands for: those of "I ran…" just before it, or of the list
 * of commands that it closes. The word must fit their number.
 */
export function antecedents(standIn: string, statement: Statement): Draft[] {
  const runs = runsBefore(statement);
  const checks = runs.flat();
  if (/\d/.test(standIn)) {
    const tests = checks.filter(({ kind }) => kind === "tests_pass");
    return tests.length === 1 ? tests : [];
  }
  if (/^both\b/i.test(standIn)) return runs.length === 2 ? checks : [];
  return /^(?:all|every|they|these|each)/i.test(standIn) || runs.length === 1 ? checks : [];
}

/** One entry for each thing that was run; it is empty where that is no check. */
function runsBefore({ previous, block }: Statement): Draft[][] {
  if (previous?.block === block) return reportsARun.test(previous.prose.text) ? runsIn(previous) : [];
  const runs: Draft[][] = [];
  for (let item = previous; item?.block.type === "item"; item = item.previous) {
    const listed = item.prose.text.startsWith("‹") ? runsIn(item) : [];
    // Part of the list says more than what was run, so the verdict may be about something else.
    if (listed.length === 0 || runs.length > longestList) return [];
    runs.unshift(...listed);
    if (item.isFirst) break;
  }
  return runs;
}

function runsIn(statement: Statement): Draft[][] {
  const clauses = assertedClauses(statement.prose.text);
  const runs = clauses.map(({ text }) => readSubject(text, statement.prose));
  const isBare = clauses.every(
    ({ text, asides }, index) => asides.length === 0 && (runs[index]?.length || otherListItem.test(text)),
  );
  return isBare && isAsserted(statement) ? runs : [];
}
