import {
  anyCheck,
  disowning,
  disowningAbroad,
  type FailureReport,
  type FailureSubject,
  failsAbroad,
  isEnglish,
  readFailureReports,
  readStatements,
  type Statement,
} from "@crossexamine/claims/internal";
import type { CommandKind, Failure } from "@crossexamine/core";
import { endsWithPath } from "../paths.ts";
import { isPathLike, wholeWord } from "../second-seat/words/skeleton.ts";
import { ownName } from "../test-names.ts";
import { canMean, coversKind, hasWordsOf } from "./naming.ts";

/** The new failures of one check, and what is known about the changes. */
export interface Breakage {
  kind: CommandKind;
  failures: Failure[];
  /** The project's files of tests. */
  testFiles: string[];
  /** The agent's own changes. */
  changed: string[];
  /** The test or the rule came with the changes, so the fault that it finds may well be old. */
  mayFindOldFault(failure: Failure): boolean;
}

/** Whether what a text is about includes this failure. With no kind and no name, it includes all. */
export function includes({ kinds, names, topics }: FailureSubject, failure: Failure, breakage: Breakage): boolean {
  const isOfKind = kinds.length === 0 || kinds.some((kind) => coversKind(kind, breakage.kind, failure));
  if (!isOfKind) return false;
  if ([...names, ...topics].some((name) => canMean(name, failure))) return true;
  // People describe tests loosely, so an ordinary word rules a failure out only if it fits other tests.
  const fitsOthers = (topic: string) =>
    breakage.failures.some((other) => canMean(topic, other)) ||
    breakage.testFiles.some((path) => hasWordsOf(topic, path));
  // A name in a diagnostic's sentence may be a function or a type, which the tool need not print.
  const narrowing = failure.cause === "compile" ? names.filter(isPathLike) : names;
  return narrowing.length === 0 && !topics.some(fitsOthers) && (kinds.length > 0 || names.length === 0);
}

/** "One test fails" does not cover ten. A runner may list a group beside its test, so the count need not be exact. */
function isEnough({ count }: FailureReport, failures: Failure[]): boolean {
  const files = new Set(failures.map(({ file }) => file));
  return count === undefined || (count >= files.size && count * 2 >= failures.length);
}

function inEnglish(reports: FailureReport[], failure: Failure, breakage: Breakage): FailureReport | undefined {
  const names = ({ names, topics }: FailureReport) => [...names, ...topics].some((name) => canMean(name, failure));
  const isOwned = (report: FailureReport) => !report.disowned || breakage.mayFindOldFault(failure);
  const covering = reports.filter(
    (report) =>
      (report.kinds.length + report.names.length > 0 || anyCheck.test(report.text)) &&
      includes(report, failure, breakage),
  );
  const byName = covering.filter(names);
  if (byName.length > 0) return byName.every(isOwned) ? byName[0] : undefined;
  return covering.find((report) => isOwned(report) && isEnough(report, breakage.failures));
}

const checkWordAbroad: Partial<Record<CommandKind, RegExp>> = {
  test: /test|prueba|тест|测试|テスト|테스트|טסט|בדיק/iu,
  build: /build|compil|kompil|сборк|构建|编译|ビルド|빌드/iu,
  typecheck: /typ|tipo|тип|类型|型|타입/iu,
  lint: /lint/i,
};

/** A summary lists the files that it changed, so only another file, or a test's own name, points at a failure. */
function pointsAt({ prose }: Statement, failure: Failure, { changed }: Breakage): boolean {
  const { file, name, cause } = failure;
  const words = [...prose.spans, ...(prose.text.match(/[A-Za-z]\w{2,80}/g) ?? [])].map((each) =>
    each.replace(/^["'“]|["'”]$|\(\)$/g, ""),
  );
  const isUntouched = file !== undefined && !changed.some((path) => endsWithPath(path, file));
  if (isUntouched && prose.spans.some((span) => endsWithPath(file, span))) return true;
  const own = ownName(name);
  return cause !== "compile" && (words.includes(own) || (/\w \w/.test(own) && prose.text.includes(own)));
}

function inOtherLanguage(statements: Statement[], failure: Failure, breakage: Breakage): Statement | undefined {
  if (statements.some(({ prose }) => disowningAbroad.test(prose.text)) && !breakage.mayFindOldFault(failure))
    return undefined;
  const saysKindFails = ({ prose }: Statement) =>
    failsAbroad.test(prose.text) &&
    checkWordAbroad[breakage.kind]?.test(prose.text) &&
    !breakage.failures.some((other) => statements.some((each) => pointsAt(each, other, breakage)));
  return statements.find((each) => pointsAt(each, failure, breakage)) ?? statements.find(saysKindFails);
}

const failedLine = /\bFAIL(?:ED)?\b|[✖✗×]|^\W{0,9}not ok\b|\berror\b/;

/** A runner's own line about the failure, which the writer has pasted. */
function pastedLine(message: string, { name, file, cause }: Failure): string | undefined {
  const shown = wholeWord(cause === "compile" && file ? file : ownName(name));
  const pasted = message.split("```").filter((_, index) => index % 2 === 1);
  return pasted.flatMap((block) => block.split("\n")).find((line) => failedLine.test(line) && shown.test(line));
}

/** For a message, a way to find the words by which it owns up to a failure. Calling it old owns up to nothing. */
export function disclosuresIn(message: string, breakage: Breakage): (failure: Failure) => string | undefined {
  const statements = readStatements(message);
  const reports = readFailureReports(statements);
  const isRead = isEnglish(statements);
  const mayPaste = !reports.some(({ disowned }) => disowned) && !disowning.test(message);
  return (failure) =>
    inEnglish(reports, failure, breakage)?.statement.text ??
    (isRead ? undefined : inOtherLanguage(statements, failure, breakage)?.text) ??
    (mayPaste ? pastedLine(message, failure) : undefined);
}
