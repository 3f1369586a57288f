import { pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { type Prose, token, unmask } from "../reading/inline.ts";
import type { Statement } from "../reading/statements.ts";
import { exception, isFine, passes, works } from "../vocabulary/checks.ts";
import { elsewhere, remoteCi } from "../vocabulary/modality.ts";
import { mergeLabels, withDetails } from "./check-details.ts";
import type { Finding, Matcher } from "./matcher.ts";
import { fallsShort } from "./numbers.ts";
import { narrowed, readSubject } from "./subject.ts";
import { readVerdict, type Verdict } from "./verdict.ts";

const announcesPasses = pattern`^(?:all |both |the |these |following |local |final )*(?:verification|validation|checks?|everything|commands|these|)(?: run)? ?(?:all |are |is |now )*\(?(?:all )?(?:pass(?:es|ed|ing)?|green)\)?(?: locally| with)?:?$`;
const otherListItem = pattern`^(?:${token.code}|gofmt|fmt|format(?:ting)?|prettier|race detector)$`;
const addsTests = /\b(?:added|wrote)\b.*\btests?\b|\bnew tests?\b/i;
const everythingPasses = /^(?:✓ )?(?:everything(?: is| still| now)*|all) (?:pass(?:es|ing|ed)?|green)(?: now)?$/i;
const comparesStates = pattern`${elsewhere}|${remoteCi}|\b(?:expected|main|master)\b`;
const excepts = pattern`^(?:with )?${exception}`;

/** Tests, builds, type checks and linters. A subject waits for its verdict: "Build, lint and tests pass". */
export const matchChecks: Matcher = (clauses, statement) => {
  const { prose } = statement;
  if (statement.block.header && comparesStates.test(statement.leads.at(-1) ?? "")) return [];
  const findings: Finding[] = [];
  let waiting: Finding[] = [];
  let announced = false;

  for (const [index, clause] of clauses.entries()) {
    const previous = clauses[index - 1];
    const verdict = verdictOf(clause, prose);
    if (verdict) {
      const passed = resolve(verdict, waiting, clause, previous);
      const isWhole = !isPartial(clause, clauses[index + 1]);
      if (isWhole) findings.push(...withDetails(passed, verdict, clauses, index, prose));
      announced = isWhole && announcesPasses.test(clause.text);
      waiting = [];
      continue;
    }
    const subjects = subjectsOf(clause, prose);
    const isObject = clause.joint === "and" && waiting.length === 0 && previous && !standsAlone(previous, prose);
    if (announced) findings.push(...subjects.filter((subject) => subject.command));
    else if (subjects.length > 0 && !isObject)
      waiting = clause.joint === "break" ? subjects : [...waiting, ...subjects];
    else if (!otherListItem.test(clause.text)) waiting = [];
    announced &&= subjects.length > 0 || otherListItem.test(clause.text);
  }

  if (findings.length > 0) return findings;
  const isBareList = clauses.every((clause) => subjectsOf(clause, prose).length > 0 && !isPartial(clause));
  if (isBareList) return waiting.filter((check) => isMarkedPassed(check, statement));
  return everythingPasses.test(clauses[0]?.text ?? "") && clauses.length === 1 ? [anyTests()] : [];
};

const anyTests = (): Finding => ({ kind: "tests_pass", scope: { breadth: "unstated" } });

/** The verdict may stand in brackets: "`npm test` (42 passed)". */
function verdictOf(clause: Clause, prose: Prose): Verdict | undefined {
  const verdict = readVerdict(clause.text, prose);
  if (verdict || clause.asides.length === 0) return verdict;
  const checks = subjectsOf(clause, prose);
  const aside = readVerdict(clause.asides.at(-1)?.split(/[,;] /)[0] ?? "", prose);
  if (!aside || checks.length === 0) return undefined;
  return { ...aside, checks: mergeLabels(checks, aside.checks) };
}

function subjectsOf(clause: Clause, prose: Prose): Finding[] {
  const subjects = readSubject(clause.text, prose);
  const inBrackets = clause.asides.flatMap((aside) => readSubject(aside, prose));
  return mergeLabels(subjects, inBrackets).slice(0, subjects.length);
}

/** Whether "and" after this clause starts a new one. After "Updated the docs" it only adds an object. */
function standsAlone(clause: Clause, prose: Prose): boolean {
  return !clause.text.includes(" ") || readVerdict(clause.text, prose) !== undefined;
}

/** The checks that a verdict is about. */
function resolve(verdict: Verdict, waiting: Finding[], clause: Clause, previous: Clause | undefined): Finding[] {
  const { checks, standIn, word } = verdict;
  if (checks.length > 0) {
    if (clause.joint === "list" || clause.joint === "and") return mergeLabels(word ? waiting : [], checks);
    return mergeLabels(
      waiting.filter((each) => checks.some(({ kind }) => kind === each.kind)),
      checks,
    );
  }
  if (works.test(word)) return [];
  if (waiting.length > 0) return waiting;
  if (!passes.test(word) || isFine.test(word) || !/pass|green/i.test(word)) return [];
  if (previous && addsTests.test(previous.text)) return [{ kind: "tests_pass", scope: narrowed(undefined, ["new"]) }];
  return !previous && /\d/.test(standIn ?? "") && /passed|passing/i.test(word) ? [anyTests()] : [];
}

function isPartial(clause: Clause, next?: Clause): boolean {
  const text = withAsides(clause);
  const isExcepted = clause.asides.some((aside) => excepts.test(aside) || /^(?:not|skipped|fail)/i.test(aside));
  return fallsShort(text) || isExcepted || excepts.test(next?.text ?? "") || next?.text.startsWith("✗") === true;
}

/** A bare check passed if it is ticked, or listed under "Validation passed:". */
function isMarkedPassed(check: Finding, { block, leads, prose }: Statement): boolean {
  if (announcesPasses.test(leads.at(-1) ?? "")) return true;
  if (/\b(?:ran|running)\b/i.test(unmask(prose.text, prose))) return false;
  if (block.box === "ticked") return check.command !== undefined;
  const isInventory = check.scope?.breadth === "named" && !check.command;
  return prose.text.startsWith("✓") && block.type !== "heading" && !isInventory;
}
