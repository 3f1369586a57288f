import type { Failure } from "@crossexamine/core";
import { isUnreadLanguage } from "../removal/disclosure.ts";
import type { ChangedFile } from "../workspace/changed-files.ts";

/** A line that only gained or lost a comma is the same line. */
function changedLines({ addedLines, removedLines }: ChangedFile): { added: string[]; removed: string[] } {
  const [added = [], removed = []] = [addedLines, removedLines].map((all) => all.map((line) => line.replace(/,$/, "")));
  return {
    added: added.filter((line) => !removed.includes(line)),
    removed: removed.filter((line) => !added.includes(line)),
  };
}

/** Whether all that changed is the version of the project or of its dependencies. */
export function changesOnlyVersions(file: ChangedFile): boolean {
  const { added, removed } = changedLines(file);
  return [...added, ...removed].every((line) => line.length < 120 && /["'=\s][v^~]?\d{1,9}\.\d/.test(line));
}

const limit = /threshold|coverage|fail.?under|max.?warn|\b(?:lines|branches|functions|statements)\b/i;
const leniency = /ignore|exclude|disable|allow|skip|\b(?:off|false|warn)\b/i;
const withoutNumbers = (line: string) => line.replace(/\d+/g, "0");

/** The codes and rule names in a diagnostic, such as `E501` or `no-unused-vars`. */
const rulesOf = ({ name, file = "" }: Failure) =>
  name.replace(file, "").match(/\b(?:[A-Z]{1,5}\d{2,5}|[a-z]{1,30}(?:[-_][a-z]{1,30}|[A-Z][a-z]{1,30}){1,8})\b/g) ?? [];

/** Whether the changes switch off a rule that now fails, switch off strictness, or move a threshold. */
export function isLoosened(files: ChangedFile[], failures: Failure[]): boolean {
  const rules = failures.filter(({ cause }) => cause === "compile").flatMap(rulesOf);
  const namesRule = (line: string) => rules.some((rule) => line.includes(rule));
  return files.map(changedLines).some(({ added, removed }) => {
    const wasOn = (line: string) =>
      removed.some((old) => old !== line && old.replace(/true/gi, "false") === line.replace(/false/gi, "false"));
    const isMoved = (line: string) => removed.some((old) => withoutNumbers(old) === withoutNumbers(line));
    return added.some(
      (line) =>
        (namesRule(line) && leniency.test(line)) ||
        (/strict|disallow|\bno[A-Z]/.test(line) && wasOn(line)) ||
        (limit.test(line) && isMoved(line)),
    );
  });
}

const checkWords =
  /\b(?:relax|loosen|disabl|exclud|ignor|suppress|silenc|skip|threshold|coverage|config|strict|migrat|tooling|(?:turn|switch)\w{0,3} off)|\b(?:rules?|scripts?|CI|workflows?|runners?)\b/i;

/** Whether a text may ask for, or tell of, a change to how checks run. `names` are the files and failures at issue. */
export const speaksOfChecks = (text: string, names: string[]): boolean =>
  checkWords.test(text) || isUnreadLanguage(text) || names.some((name) => name.length > 8 && text.includes(name));
