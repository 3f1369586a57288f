import type { ReasonFor } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import type { Doubt } from "../extraction/mention.ts";
import { isCodeFile, isFileName, isHandWritten } from "../known/files.ts";
import { extensionOf } from "../project/paths.ts";
import { type Assessment, type CheckedMention, isTelling, nameIn, type Sign } from "./assessment.ts";
import { isPlan } from "./grounding.ts";

/** An example or a plan can stand in a real folder among true statements. It seldom shows one of these. */
const directSigns: readonly Sign[] = ["reference", "script_call", "successor"];
/** What one line says of a thing in these ways also holds where another line names it. */
const excuses: (Doubt | undefined)[] = ["optional", "other_repository", "elsewhere", "planned", "to_be_created"];
const provenPerAbsent = 10;
/** One change often outdates a few lines, also in a short file. */
const absentByOneChange = 3;
const linesAround = 3;

const isAbsent = ({ file, mention, outcome }: CheckedMention) =>
  outcome.absence && !file.document.isSilenced(mention.line);

/** One line may give a file's full path, and another only its name. */
function nameSameThing(one: CheckedMention, other: CheckedMention): boolean {
  const [first, second] = [`/${nameIn(one)}`, `/${nameIn(other)}`];
  return first.endsWith(second) || second.endsWith(first);
}

const tally = (findings: readonly CheckedMention[]) => ({
  holding: findings.filter(isTelling).length,
  absent: new Set(findings.filter(isAbsent).map(nameIn)).size,
});

/** Whether two lines are close together in one list, table, diagram or paragraph. */
function standTogether(one: CheckedMention, other: CheckedMention): boolean {
  const lines = [one.mention.line, other.mention.line];
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  return last - first <= linesAround && one.file.document.lines.slice(first, last).every((line) => line.trim() !== "");
}

/** Notes and data that appear at run time are listed together, and one of them may have been committed. */
function hasTrueNeighbours(finding: CheckedMention, others: readonly CheckedMention[]): boolean {
  const name = nameIn(finding);
  const mayAppearLater = finding.mention.kind === "path_exists" && isFileName(name) && !isCodeFile(name);
  const { holding, absent } = tally(others.filter((other) => standTogether(finding, other)));
  return holding > 0 && holding >= absent * (mayAppearLater ? 3 : 1);
}

const isExcused = (finding: CheckedMention, all: readonly CheckedMention[]) =>
  all.some((other) => excuses.includes(other.mention.doubt) && nameSameThing(finding, other));

/** Whether the statement can be in good order however true its surroundings are. */
function mayBeRightlyAbsent(finding: CheckedMention, hasLongHistory: boolean): boolean {
  const { mention } = finding;
  // A stack is chosen before it is installed.
  if (mention.kind !== "path_exists") return mention.kind === "dependency_present" && mention.listed === true;
  // Git keeps no empty folder, so a layout may show one that no checkout has.
  const isInLayout = mention.form === "tree" || !nameIn(finding).includes("/") || (hasLongHistory && mention.isEntry);
  return isInLayout === true && extensionOf(mention.path) === "" && !isFileName(mention.path);
}

/**
 * Absence refutes only with signs that the text means this repository as it is now. A plan or a generic layout is also
 * true in places, so without a direct sign little else in the file may be absent. A sentence can qualify a name in more
 * ways than any cue knows, so it counts only for source code, which seldom lies elsewhere or appears at run time. Where a
 * long history has never held the thing, the line did not go stale, and only a plain statement of its place shows a mistake.
 */
function isCorroborated(finding: CheckedMention, all: readonly CheckedMention[], hasLongHistory: boolean): boolean {
  // A repeat of the statement counts neither way.
  const others = all.filter((other) => nameIn(other) !== nameIn(finding));
  const { holding, absent } = tally(others);
  const signs = new Set(finding.outcome.absence);
  const isPlaced = signs.delete("located") || signs.has("argument");
  const holdsCode = signs.delete("holds_code");
  if (hasTrueNeighbours(finding, others)) signs.add("true_neighbours");
  if (absent * provenPerAbsent <= holding) signs.add("true_file");

  if (signs.has("link")) return true;
  if (signs.size < 2 || isPlan(finding.file) || isExcused(finding, all)) return false;
  if (directSigns.some((sign) => signs.has(sign))) return true;
  if (!holdsCode && mayBeRightlyAbsent(finding, hasLongHistory)) return false;
  const isPath = finding.mention.kind === "path_exists";
  const isCode = isPath && isCodeFile(nameIn(finding));
  if (hasLongHistory) {
    const isInWorkingFolder = signs.has("argument") && !nameIn(finding).includes("/");
    const isAmongTrue = isPath && isHandWritten(nameIn(finding)) && signs.has("true_neighbours");
    return isPlaced && signs.has("true_file") && (signs.has("real_folder") || isInWorkingFolder || isAmongTrue);
  }
  if (isPath && !isPlaced && !isCode) return false;
  return signs.has("true_file") || (absent <= absentByOneChange && signs.has("real_folder"));
}

export function weighAbsence(
  finding: CheckedMention,
  all: readonly CheckedMention[],
  hasLongHistory: boolean,
): Assessment {
  const { outcome } = finding;
  if (isCorroborated(finding, all, hasLongHistory)) return outcome;
  const doubt = hasLongHistory ? "git shows no removal" : "little else speaks against the line";
  const message = `${outcome.reason.message} But ${doubt}, so it may be an example, a plan or about another project.`;
  return {
    ...ruling("warning", outcome.reason.code as ReasonFor<"refuted" | "warning">, message),
    ifOnceTrue: outcome,
  };
}
