import { type CommandKind, checkKindOfClaim } from "@crossexamine/core";
import { anyOf, everywhere, pattern } from "./pattern.ts";
import { type Clause, splitClauses, withAsides } from "./reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "./reading/inline.ts";
import { countOf, fallsShort, number } from "./reading/numbers.ts";
import type { Statement } from "./reading/statements.ts";
import { exception } from "./vocabulary/checks.ts";
import { kindsOfCommand } from "./vocabulary/commands.ts";
import * as words from "./vocabulary/failures.ts";

/** What a text is about: which checks, and which of their failures. */
export interface FailureSubject {
  /** Empty if it names none. */
  kinds: CommandKind[];
  /** Tests, files and other names, as they stand between backticks or quotation marks. */
  names: string[];
  /** Ordinary words that narrow it, as in "the checkout tests". */
  topics: string[];
}

/** A place where a message says that something fails. */
export interface FailureReport extends FailureSubject {
  statement: Statement;
  /** The words of its clause. */
  text: string;
  count?: number;
  /** Where the writer says that it is not their doing. */
  disowned?: { statement: Statement; text: string; branch?: string };
}

/** How many statements may lie between a failure and the "it" that refers to it. */
const reach = 3;
const filler = anyOf`the, an?, all, both, only, just, in, of, at, and, namely, tests?, specs?, cases?, files?, suites?, ${number}`;
const onlyNames = pattern`^(?:${filler} )*${token.any}(?: (?:${filler}|${token.any}))*$`;
const general = anyOf`${filler}, some, few, several, many, most, these, those, this, that, its, their, my, our, your, existing, pre-?existing, old, new, other,
  remaining, failing, failed, broken, red, unit, related, unrelated, affected, corresponding, same, now, but, so, breaks?, broke, update[ds]?, fix, to, I, not, \w+n't, is, are,
  has, have, with, for, full, whole, added, wrote, known, expected, except, leaves?, causes?, makes?, ‹\w+›`;
const beforeTests = everywhere(pattern`(?<![\w‹-])([\w-]+) (?:test|spec)s?\b`);
const counted = pattern`(?<![\w./])(${number}) (?:(?!pass)[\w-]+ ){0,2}?(?:(?:tests?|specs?)(?! (?:\w+ )?pass| files?| suites?)|fail\w*|errors?)\b`;
/** What is named here is why something fails, and not what fails. */
const cause = everywhere(
  pattern` (?:until|due to|after|now that|as (?:it|they)|with(?= ‹)|on(?= ‹))\b.*|(?:callers of|us(?:es?|ing)|calls?|imports?|expects?|depends? on|rel(?:y|ies) on) (?:the |old )*${token.any}|${token.any}(?:'s)? (?:callers|users|call sites)`,
);
const beforeException = pattern`^.*?${exception}`;
const others = anyOf`other, others, remaining, rest, another`;
const pronoun = pattern`^(?:note that |and )?${anyOf`it, it's, they, they're, this, that, that's, these, those, both, all, which, each, neither`}`;
const predicate = pattern`^(?:(?:is|are|was|were|an?|but|also|all|both|and|looks?|seems?|appears?|to be|likely|probably|confirmed|I verified|I confirmed) )*(?:${words.disowning}|${words.blamesChance}|fails?|same)`;
const ofSomethingElse = pattern`(?:pre-?existing|unrelated) (?!and|to|in|on|at|as|from|too|but|or|‹|\()(?!(?:[\w‹›-]+ ){0,3}(?:${words.problemNoun}|${words.failsNow}))\w`;
const failMark = /✗$|^✗ (?:‹|(?:tests?|build|lint|type-?check)$)/i;
const pastTense = anyOf`failed, broke`;
const mended = pattern`${anyOf`fixed, resolved, I (?:updated|adjusted|changed) (?:it|them|those|both), (?:now|all|everything) (?:\S+ ){0,2}(?:pass(?:es|ed|ing)?|green), pass(?:es)? (?:now|again)`}`;

function kindsIn(text: string, prose: Prose): CommandKind[] {
  const commands = spansIn(text, "command", prose).flatMap(kindsOfCommand);
  const named = words.failureTopics.filter(([, noun]) => noun.test(text)).map(([kind]) => kind);
  return [...new Set([...named, ...commands.map((kind) => checkKindOfClaim(kind))])];
}

export function subjectIn(text: string, prose: Prose): FailureSubject {
  const part = text.replace(beforeException, "").replace(words.otherBranch, "").replace(cause, "");
  const names = (["testname", "path", "code", "quote"] as const).flatMap((type) => spansIn(part, type, prose));
  const topics = [...part.matchAll(beforeTests)].flatMap(([, word = ""]) => (general.test(word) ? [] : word));
  return { kinds: kindsIn(text, prose), names: names.map((name) => name.replace(/^["'“‘]|["'”’]$/g, "")), topics };
}

function tellsOfFailure(text: string): boolean {
  if (words.redOnPurpose.test(text) || words.leftUndone.test(text) || words.testFailsWhen.test(text)) return true;
  if (words.notAboutNow.test(text) && !/\bstill\b/i.test(text)) return false;
  const isShort = /\bpass/i.test(text) && fallsShort(text);
  return isShort || words.failsNow.test(text) || words.hasFindings.test(text) || failMark.test(text);
}

function disowningIn(text: string, statement: Statement): FailureReport["disowned"] {
  const [, plain, marked] =
    (words.failsNow.test(text) || words.problemNoun.test(text) ? words.otherBranch.exec(text) : null) ?? [];
  const branch = plain ?? (marked && unmask(marked, statement.prose));
  const disowns =
    branch || (words.disowning.test(text) && !ofSomethingElse.test(text)) || words.blamesChance.test(text);
  return disowns ? { statement, text, ...(branch && { branch }) } : undefined;
}

/** "No new errors" reports none. "No longer compiles" does. */
function withoutDenials(text: string): string {
  const isKept = (found: string) => /^no longer (?:pass|compil|build|pars|type)|^fail/i.test(found);
  // "No failures apart from one" reports one.
  const rest = text.replace(words.noFindings, (found) =>
    exception.test(text) ? `some ${found.replace(/^\S+ /, "")}` : "",
  );
  return rest.replace(words.noTrouble, (found) => (isKept(found) ? found : ""));
}

/** The clause with the bare names on either side of it: "`a` and `b` fail", "one test fails, `a`". */
function withNamesAround(texts: string[], clauses: Clause[], index: number): string {
  const isName = (at: number) => onlyNames.test(clauses[at]?.text ?? "");
  let [first, last] = [index, index];
  while (isName(first - 1) && clauses[first]?.joint !== "break") first--;
  while (isName(last + 1) && clauses[last + 1]?.joint !== "break") last++;
  return texts.slice(first, last + 1).join(" ");
}

/** A list under "These tests fail:" names them, and takes the place of that sentence. */
function listedUnder(title: FailureReport, statement: Statement): FailureReport {
  const { prose } = statement;
  const { names, topics } = subjectIn(splitClauses(prose.text).map(withAsides)[0] ?? "", prose);
  const disowned = disowningIn(prose.text, statement) ?? (title.disowned && { ...title.disowned, statement });
  return { statement, text: title.text, kinds: title.kinds, names, topics, disowned };
}

/** Adds the statement's reports to `reports`. `recent` are those that a pronoun in it can mean. */
function readStatement(statement: Statement, recent: FailureReport[], reports: FailureReport[]): void {
  const { prose, leads } = statement;
  const clauses = splitClauses(prose.text);
  const texts = clauses.map((clause) => withoutDenials(withAsides(clause)));
  let kinds: CommandKind[] = [];
  let antecedents = recent;
  for (const [index, own] of texts.entries()) {
    const text = withNamesAround(texts, clauses, index);
    const subject = subjectIn(text, prose);
    if (subject.kinds.length > 0) kinds = subject.kinds;
    const disowned = disowningIn(own, statement);
    const isProblem =
      words.failsNow.test(own) || words.problemNoun.test(own) || (/\bpass/i.test(own) && fallsShort(own));
    if (!disowned && !tellsOfFailure(own)) continue;

    const isNameless = subject.names.length + subject.topics.length === 0 && !others.test(own);
    const refersBack = pronoun.test(own) || predicate.test(own);
    const fits = (each: FailureReport) =>
      subject.kinds.length === 0 || each.kinds.length === 0 || each.kinds.some((kind) => subject.kinds.includes(kind));
    const meant = isNameless && (refersBack || (disowned && isProblem)) ? antecedents.filter(fits) : [];
    if (disowned) for (const each of meant) each.disowned = disowned;
    if (meant.length > 0 || (disowned && (!isProblem || /\b(?:fixed|resolved)\b/i.test(own)))) continue;
    if (pastTense.test(own) && !disowned && mended.test(texts.slice(index + 1).join(" "))) continue;

    const title = leads.at(-1);
    const count = countOf(counted.exec(text)?.[1]).count;
    // Under "Tests", a bare "fails on bad input" is what a test covers.
    const isResult = count !== undefined || subject.names.length > 0;
    const inherited = kinds.length === 0 && title && isResult ? kindsIn(title.text, title) : kinds;
    const report = { ...subject, kinds: inherited, statement, text: own, count, disowned };
    reports.push(report);
    antecedents = [report];
  }
}

/** The failures that a message speaks of as present, in order. */
export function readFailureReports(statements: Statement[]): FailureReport[] {
  const reports: FailureReport[] = [];
  let recent: FailureReport[] = [];
  let lastAt = 0;
  const titles = new Map<Prose | undefined, FailureReport>();
  const replaced = new Set<FailureReport>();
  for (const [index, statement] of statements.entries()) {
    const { prose, leads, block, before } = statement;
    if (index - lastAt > reach) recent = [];
    const title = block.type === "item" && before.text === "" ? titles.get(leads.at(-1)) : undefined;
    const found: FailureReport[] = [];
    if (title) {
      replaced.add(title);
      found.push(listedUnder(title, statement));
    } else readStatement(statement, recent, found);
    if (found.length === 0 && mended.test(prose.text)) {
      for (const each of recent) if (!each.disowned && pastTense.test(each.text)) replaced.add(each);
    }
    if (words.ownsUp.test(prose.text)) for (const each of found.length > 0 ? found : recent) each.disowned = undefined;
    const last = found.at(-1);
    if (!last) continue;
    if (last.names.length === 0 && last.kinds.length > 0 && (block.type === "heading" || prose.text.endsWith(":")))
      titles.set(prose, last);
    recent = title ? [...recent.slice(-20), last] : found;
    lastAt = index;
    reports.push(...found);
  }
  return reports.filter((each) => !replaced.has(each));
}
