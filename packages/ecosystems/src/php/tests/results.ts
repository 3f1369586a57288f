import { posix } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import type { Assignment, FinishedRun, RunnerReport } from "../../contract/tests.ts";
import { type JUnitCase, readJUnitReport } from "../../output/junit.ts";
import { plainLines } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { readOutputFile, tidyMessage } from "../../runners/records.ts";
import { linesOf } from "../../syntax/nodes.ts";
import { source } from "../source.ts";
import { isResultOf, testsIn } from "./test-code.ts";

export const reportName = "junit.xml";

type Fault = NonNullable<JUnitCase["fault"]>;
type Frame = NonNullable<TestError["location"]>;

/** PHPUnit prints absolute paths, and Pest those from its folder. */
const frameLine = /^(?:at )?(\S.{0,500}\.php):(\d{1,9})$/;

/** The frames in the project's own files, the innermost first. */
function framesOf({ text }: Fault, { project, test }: Assignment, { root, cwd }: FinishedRun): Frame[] {
  return text.split("\n").flatMap((row) => {
    const [, printed, line] = frameLine.exec(row) ?? [];
    const path = printed && posix.relative(root, posix.resolve(root, cwd, printed));
    return path && (path === test.path || project.paths.has(path)) ? { path, line: Number(line) } : [];
  });
}

/** The text starts with the test's name, which Pest does not even end with a line break. */
function messageOf({ name, className }: JUnitCase, { type, text }: Fault): string {
  const isPhpunit = text.startsWith(`${className.replaceAll(".", "\\")}::`);
  const rest = isPhpunit ? text.replace(/.*\n?/, "") : text.replace(name, "");
  const lines = rest.replace(`${type}: `, "").split("\n");
  return tidyMessage(lines.filter((line) => !frameLine.test(line)).join("\n"));
}

function errorOf(testCase: JUnitCase, fault: Fault, frames: Frame[]): TestError {
  const message = messageOf(testCase, fault);
  // An assertion that expected another exception quotes the one that came.
  const missesName =
    source.missingName?.some((form) => message.search(form) !== -1) || source.extraArgument?.test(message);
  const isTimeout = /Timeout/.test(fault.type) || /aborted after \d+ second/.test(message);
  const kind = fault.element === "failure" && !missesName ? "assertion" : "exception";
  // PHP blames a wrong call on the function that was called, and we blame the caller.
  const [location] = frames.slice(fault.type === "ArgumentCountError" ? 1 : 0);
  return { kind: isTimeout ? "timeout" : kind, name: fault.type.split("\\").at(-1) ?? "", message, location };
}

/** The runner checks these itself once the body has returned, so their stack holds nothing of the project's. */
const afterBody =
  /^Failed asserting that exception|^Expectation failed for method|^Exception(?: with message)? \[.*\] not thrown|should be called/m;

/** A failure counts as the body's only where its stack shows that. Any other may come from a hook or a data provider. */
async function failedInBody(frames: Frame[], message: string, { project, test, parse }: Assignment): Promise<boolean> {
  for (const { path, line } of frames) {
    const file = await parse(path, path === test.path ? test.content : ((await project.read(path)) ?? ""));
    const bodies = file ? testsIn(file).map(({ node }) => linesOf(node)) : [];
    if (bodies.some(([first, last]) => first <= line && line <= last)) return true;
  }
  return frames.length === 0 && afterBody.test(message);
}

/** `CartTest > testAdds[#1]` for a method, and `a group > it adds[(1)]` for a test of Pest's. */
function nameOf({ name, className, file }: JUnitCase): string {
  const own = name.replace(/ with data set "?(.*?)"?$/s, "[$1]").replace(/`([^`]*)` → /g, `$1${nameSeparator}`);
  return file.includes("::") ? own : [className.split(".").at(-1), own].filter(Boolean).join(nameSeparator);
}

async function resultOf(testCase: JUnitCase, assignment: Assignment, run: FinishedRun): Promise<TestResult> {
  const { status, fault } = testCase;
  const name = nameOf(testCase);
  if (!fault) return { name, status };
  // PHPUnit 9 reports a test that asserts nothing as an error, and lets the run pass.
  if (/Risky|OutputError/.test(fault.type)) return { name, status: "skipped" };
  const frames = framesOf(fault, assignment, run);
  const error = errorOf(testCase, fault, frames);
  return { name, status, phase: (await failedInBody(frames, error.message, assignment)) ? "call" : "hook", error };
}

/** Once a test's set-up has failed, PHPUnit 11.4 reports no later test whose set-up works. */
async function unreported(reported: readonly TestResult[], { test, only, parse }: Assignment): Promise<string[]> {
  const file = !only && reported.some(({ phase }) => phase === "hook") && (await parse(test.path, test.content));
  const names = file ? testsIn(file).map(({ name }) => name) : [];
  return names.filter((name) => !reported.some((each) => isResultOf(each.name, name)));
}

const complaint = /(?:Error|Exception)\b|error:|^Message: |not found|undefined/;

/** Reads the JUnit report. The log is read only for why that has no test. */
export async function readResults(assignment: Assignment, run: FinishedRun): Promise<RunnerReport> {
  const cases = readJUnitReport(readOutputFile(assignment.outputDir, reportName));
  const tests = await Promise.all((cases ?? []).map((each) => resultOf(each, assignment, run)));
  const log = tests.length === 0 && run.exitCode !== 0 ? plainLines(`${run.stdout}\n${run.stderr}`) : [];
  const problems = [...new Set(log.filter((line) => complaint.test(line)).map(tidyMessage))].slice(0, 3);
  return { complete: cases !== undefined, problems, tests, unreached: await unreported(tests, assignment) };
}
