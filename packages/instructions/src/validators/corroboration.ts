import { ruling } from "@crossexamine/core/internal";
import { isCodeFile, isFileName } from "../extraction/path-shape.ts";
import { isPlan } from "./grounding.ts";
import type { Finding, Outcome, Sign } from "./outcome.ts";

/** An example or a plan can stand in a real folder among true statements. It seldom shows one of these. */
const directSigns: readonly Sign[] = ["reference", "script_call", "successor"];
/** What one line says of a thing in these ways also holds where another line names it. */
const excuses = ["optional", "elsewhere", "planned", "to_be_created"];
const provenPerAbsent = 10;
/** One change often outdates a few lines, also in a short file. */
const absentByOneChange = 3;
const linesAround = 3;

const isProven = ({ outcome }: Finding) => outcome.verdict === "proven";
const isAbsent = ({ file, mention, outcome }: Finding) => outcome.absence && !file.document.isSilenced(mention.line);

const tally = (findings: readonly Finding[]) => ({
  holding: findings.filter(isProven).length,
  absent: new Set(findings.filter(isAbsent).map(({ mention }) => mention.subject)).size,
});

/** Whether two lines are close together in one list, table, diagram or paragraph. */
function standTogether(one: Finding, other: Finding): boolean {
  const lines = [one.mention.line, other.mention.line];
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  return last - first <= linesAround && one.file.document.lines.slice(first, last).every((line) => line.trim() !== "");
}

/** Notes and data that appear at run time are listed together, and one of them may have been committed. */
function hasTrueNeighbours(finding: Finding, others: readonly Finding[]): boolean {
  const { mention } = finding;
  const mayAppearLater = mention.kind === "path_exists" && isFileName(mention.path) && !isCodeFile(mention.path);
  const { holding, absent } = tally(others.filter((other) => standTogether(finding, other)));
  return holding > 0 && holding >= absent * (mayAppearLater ? 3 : 1);
}

/** Whether the statement can be in good order however true its surroundings are. */
function mayBeRightlyAbsent({ mention }: Finding, all: readonly Finding[]): boolean {
  // Git keeps no empty folder, so the author may see one that no checkout has.
  if (mention.kind === "path_exists" && mention.form === "tree" && !isFileName(mention.path)) return true;
  // A stack is chosen before it is installed.
  if (mention.kind === "dependency_present" && mention.listed) return true;
  return all.some((other) => other.mention.subject === mention.subject && excuses.includes(other.outcome.reason.code));
}

/**
 * Absence refutes only with signs that the text means this repository as it is now. A plan or a generic layout is also
 * true in places, so without a direct sign little else in the file may be absent. Where a long history has never held
 * the thing, the line did not go stale, and only a plain statement of its place shows a mistake.
 */
function isCorroborated(finding: Finding, all: readonly Finding[], hasLongHistory: boolean): boolean {
  // A repeat of the statement counts neither way.
  const others = all.filter(({ mention }) => mention.subject !== finding.mention.subject);
  const { holding, absent } = tally(others);
  const signs = new Set(finding.outcome.absence);
  const isPlaced = signs.delete("located") || signs.has("argument");
  if (hasTrueNeighbours(finding, others)) signs.add("true_neighbours");
  if (absent * provenPerAbsent <= holding) signs.add("true_file");

  if (signs.has("link")) return true;
  if (signs.size < 2 || isPlan(finding.file)) return false;
  if (directSigns.some((sign) => signs.has(sign))) return true;
  if (mayBeRightlyAbsent(finding, all)) return false;
  if (hasLongHistory) return isPlaced && signs.has("real_folder") && signs.has("true_file");
  return absent <= absentByOneChange && (signs.has("real_folder") || signs.has("true_file"));
}

export function weighAbsence(finding: Finding, all: readonly Finding[], hasLongHistory: boolean): Outcome {
  const { outcome } = finding;
  if (isCorroborated(finding, all, hasLongHistory)) return outcome;
  const doubt = hasLongHistory ? "git shows no removal" : "little else speaks against the line";
  const message = `${outcome.reason.message} But ${doubt}, so it may be an example, a plan or about another project.`;
  return { ...ruling("warning", outcome.reason.code, message), ifOnceTrue: outcome };
}
