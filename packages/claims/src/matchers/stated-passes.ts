import { assertedClauses } from "../modality.ts";
import { anyOf, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import type { Prose } from "../reading/inline.ts";
import { fallsShort, number } from "../reading/numbers.ts";
import type { Statement } from "../reading/statements.ts";
import { exception, reportLabel, works } from "../vocabulary/checks.ts";
import { antecedents } from "./antecedents.ts";
import { mergeLabels, partsInAsides, withDetails } from "./check-details.ts";
import { otherListItem } from "./coordination.ts";
import { anyTests, implied, isRunnerSummary, itemised } from "./implied.ts";
import type { Draft } from "./matcher.ts";
import { narrowed, readSubject } from "./subject.ts";
import { isInventory, readVerdict, type Verdict } from "./verdict.ts";

const checksAtLarge = anyOf`all, both, the, these, following, local, final, verification, validation, run, checks?, everything,
  commands, quality, gates, tasks, are, is, now, ${number}`;
export const announcesPasses = pattern`^(?:${checksAtLarge}:? )*\(?(?:all )?(?:pass(?:es|ed|ing)?|green)\)?(?: locally| with)?:?$`;
const addsTests = /\b(?:added|wrote)\b.*\btests?\b|\bnew tests?\b|\btests? (?:\w+ ){0,2}added$/i;
const allPass = /^(?:all|both) (?:pass(?:ed|ing)?|green)$/i;
const announcesCompletion = /\b(?:ready|done|complete|implemented|progress|committed|pushed|ran all checks)\b/i;
const excepts = pattern`^(?:(?:with )?${exception}|only\b(?! (?:\S+ ){0,3}warnings?$)|✗|not (?:run|yet)\b|skipped$|fail(?:s|ed|ing)?$)`;

/** A subject waits for its verdict ("Build, lint and tests pass"), or follows one ("All green: build, lint"). */
export function statedPasses(clauses: Clause[], prose: Prose, statement?: Statement): Draft[] {
  const drafts: Draft[] = [];
  let waiting: Draft[] = [];
  let announced = false;
  for (const [index, clause] of clauses.entries()) {
    const [previous, next] = [clauses[index - 1], clauses[index + 1]];
    const verdict = verdictOf(clause, prose);
    if (verdict) {
      const isWhole = !isPartial(clause, next);
      const opens = !previous || (index === 1 && clause.joint === "label" && reportLabel.test(previous.text));
      if (statement && opens && refersBack(verdict)) waiting = antecedents(verdict.standIn ?? "", statement);
      if (opens && waiting.length === 0 && isRunnerSummary(verdict, next)) waiting = [anyTests()];
      const passed = isWhole
        ? [
            ...resolve(verdict, waiting, clause, previous),
            ...itemised(verdict, clause, prose),
            ...implied(verdict, waiting, next, prose),
          ]
        : [];
      drafts.push(...withDetails(passed, verdict, clauses, index, prose));
      announced = isWhole && next?.joint === "label" && announcesPasses.test(clause.text);
      waiting = [];
      continue;
    }
    drafts.push(...reportedInBrackets(clause, prose));
    const subjects = subjectsOf(clause, prose);
    const isListItem = otherListItem.test(clause.text);
    const isObject = clause.joint === "and" && waiting.length === 0 && previous && !standsAlone(previous, prose);
    announced &&= clause.joint !== "break" && (subjects.length > 0 || isListItem) && !isPartial(clause, next);
    if (announced && next?.joint !== "label") drafts.push(...subjects);
    else if (subjects.length > 0 && !isObject) waiting = extend(waiting, subjects, clause);
    else if (!isListItem) waiting = [];
  }
  return drafts;
}

/** "Both passed" and "No failures" do. "Done ✓" and "That is fine" may be about anything. */
function refersBack({ standIn, word }: Verdict): boolean {
  return standIn !== undefined && !standIn.includes("‹") && /pass|green|succeed|failures/i.test(word);
}

/** "Ready to merge (two commits, all tests green)". */
function reportedInBrackets({ asides, text }: Clause, prose: Prose): Draft[] {
  if (asides.some((aside) => allPass.test(aside)) && addsTests.test(text)) return [newTests()];
  if (!announcesCompletion.test(text)) return [];
  return asides.flatMap((aside) => statedPasses(assertedClauses(aside), prose));
}

function extend(waiting: Draft[], subjects: Draft[], { joint }: Clause): Draft[] {
  if (joint === "break") return subjects;
  return joint === "label" ? mergeLabels(waiting, subjects) : [...waiting, ...subjects];
}

/** The verdict may stand in brackets: "`npm test` (42 passed)". */
function verdictOf(clause: Clause, prose: Prose): Verdict | undefined {
  const verdict = readVerdict(clause.text, prose);
  if (verdict || clause.asides.length === 0) return verdict;
  const checks = subjectsOf(clause, prose);
  const aside = readVerdict(clause.asides.at(-1)?.split(/[,;] /)[0] ?? "", prose);
  if (!aside || checks.length === 0) return undefined;
  return { ...aside, checks: mergeLabels(checks, aside.checks) };
}

export function subjectsOf(clause: Clause, prose: Prose): Draft[] {
  const subjects = readSubject(clause.text, prose);
  const inBrackets = clause.asides.flatMap((aside) => readSubject(aside, prose));
  const parts = partsInAsides(clause.asides, prose);
  const checks = mergeLabels(subjects, inBrackets).slice(0, subjects.length);
  return checks.map((check) => ({ ...check, scope: narrowed(check.scope, parts) }));
}

/** Whether "and" after this clause starts a new one. After "Updated the docs" it only adds an object. */
function standsAlone(clause: Clause, prose: Prose): boolean {
  return (
    !clause.text.includes(" ") ||
    /^(?:I )?(?:re-?)?ran /i.test(clause.text) ||
    readVerdict(clause.text, prose) !== undefined
  );
}

/** The checks that a verdict is about. */
function resolve({ checks, standIn, word }: Verdict, waiting: Draft[], clause: Clause, previous?: Clause): Draft[] {
  if (checks.length > 0) {
    const sharesVerdict = word !== "" && (clause.joint === "list" || clause.joint === "and");
    const labels = waiting.filter((each) => checks.some(({ kind }) => kind === each.kind));
    return mergeLabels(sharesVerdict ? waiting : labels, checks);
  }
  if (works.test(word)) return [];
  if (otherListItem.test(standIn?.split(" ")[0] ?? "") && clause.joint !== "and") return [];
  if (waiting.length > 0) return word === "✓" ? waiting.filter((check) => !isInventory(check)) : waiting;
  if (!/pass|green/i.test(word)) return [];
  if (previous && addsTests.test(previous.text)) return [newTests()];
  return !previous && /\d/.test(standIn ?? "") && /passed|passing/i.test(word) ? [anyTests()] : [];
}

function newTests(): Draft {
  return { kind: "tests_pass", scope: narrowed(undefined, ["new"]) };
}

export function isPartial(clause: Clause, next?: Clause): boolean {
  return fallsShort(withAsides(clause)) || [...clause.asides, next?.text ?? ""].some((text) => excepts.test(text));
}
