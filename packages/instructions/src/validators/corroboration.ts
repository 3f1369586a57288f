import { ruling } from "@crossexamine/core";
import type { Finding, Outcome, Sign } from "./outcome.ts";

/** An example or a plan can stand in a real folder among true statements. It seldom shows one of these. */
const directSigns: readonly Sign[] = ["reference", "script_call", "successor"];
const fewestSigns = 2;
const provenPerAbsent = 10;
const linesAround = 3;

const isProven = ({ outcome }: Finding) => outcome.verdict === "proven";
const isAbsent = ({ file, mention, outcome }: Finding) => outcome.absence && !file.document.isSilenced(mention.line);

/** Whether two lines are close together in one list, table, diagram or paragraph. */
function standTogether(one: Finding, other: Finding): boolean {
  const lines = [one.mention.line, other.mention.line];
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  return last - first <= linesAround && one.file.document.lines.slice(first, last).every((line) => line.trim() !== "");
}

/** What the file's other statements say for this one. A repeat of it counts neither way. */
function signsAround(finding: Finding, all: readonly Finding[]): Sign[] {
  const others = all.filter(({ mention }) => mention.subject !== finding.mention.subject);
  const neighbours = others.filter((other) => standTogether(finding, other));
  const holding = neighbours.filter(isProven).length;
  const signs: Sign[] = [];
  if (holding > 0 && holding >= neighbours.filter(isAbsent).length) signs.push("true_neighbours");
  if (others.filter(isProven).length >= others.filter(isAbsent).length * provenPerAbsent) signs.push("true_file");
  return signs;
}

/**
 * Absence refutes only with signs that the text means this repository as it is now. Where a long history has never
 * held the thing, the line did not go stale, so it takes a direct sign to tell a mistake from an example or a plan.
 */
export function weighAbsence(finding: Finding, all: readonly Finding[], hasLongHistory: boolean): Outcome {
  const { outcome } = finding;
  const signs = [...(outcome.absence ?? []), ...signsAround(finding, all)];
  const isDirect = signs.some((sign) => directSigns.includes(sign));
  const isCorroborated = signs.length >= fewestSigns && (isDirect || !hasLongHistory);
  if (signs.includes("link") || isCorroborated) return outcome;
  const doubt = hasLongHistory ? "git shows no removal" : "little else speaks against the line";
  const message = `${outcome.reason.message} But ${doubt}, so it may be an example, a plan or about another project.`;
  return { ...ruling("warning", outcome.reason.code, message), ifOnceTrue: outcome };
}
