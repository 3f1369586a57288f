import { constants } from "node:os";
import { posix } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import type { Assignment, FinishedRun, RunnerReport } from "../../contract/tests.ts";
import { matches, plainLines } from "../../output/lines.ts";
import { tidyMessage } from "../../runners/records.ts";
import { buildErrorsIn } from "../output/diagnostics.ts";
import { type Fault, faultsIn, isSkip, lastWordsIn } from "../output/frameworks.ts";
import { type Body, readTestProgram, type TestProgram } from "./cases.ts";
import { wantedIn } from "./command.ts";

/** A line that marks.h prints. For the `exit` or `signal` with which a program ends, `name` is its number. */
interface Mark {
  at: number;
  event: string;
  name: string;
}

/** The log of one start of the program, from its first line to the mark of its end. */
interface Log {
  lines: string[];
  marks: Mark[];
  ending: Mark;
}

const markLine = /^\[crossexamine mark\] (enter|leave|exit|signal) (.*)$/;

/** Undefined if the log has no end, or if the program was started several times and they ended differently. */
function readLog(stdout: string): Log | undefined {
  const lines = plainLines(stdout);
  const all = [...matches(lines, markLine)].map(([at, event = "", name = ""]) => ({ at, event, name }));
  const endings = all.filter(({ event }) => event === "exit" || event === "signal");
  // A build may start one program several times. The first start that failed speaks for them.
  const ending = endings.find(({ name }) => name !== "0") ?? endings[0];
  if (!ending) return undefined;
  const from = (endings[endings.indexOf(ending) - 1]?.at ?? -1) + 1;
  const marks = all.filter(({ at }) => at >= from && at < ending.at).map((mark) => ({ ...mark, at: mark.at - from }));
  return { lines: lines.slice(from, ending.at), marks, ending };
}

function errorOfFault({ message, isException, file, line }: Fault, { project, test }: Assignment): TestError {
  const path = [test.path, ...project.paths].find((each) => `/${file}`.endsWith(`/${each}`));
  return {
    kind: isException ? "exception" : "assertion",
    name: isException ? "Exception" : "Failure",
    message: tidyMessage(message),
    location: path && line ? { path, line } : undefined,
  };
}

/** Why a program ended badly, from the lines that it printed last. */
function errorOfEnding({ event, name }: Mark, lines: readonly string[]): TestError {
  const lastWords = lastWordsIn(lines);
  if (lastWords?.isAssertion) return { kind: "assertion", name: "Failure", message: tidyMessage(lastWords.message) };
  const signal = Object.entries(constants.signals).find(
    ([, number]) => event === "signal" && `${number}` === name,
  )?.[0];
  if (signal || lastWords) return { kind: "exception", name: signal ?? "Sanitizer", message: lastWords?.message ?? "" };
  const said = lines.find((line) => /fail|error|expect/i.test(line) && !markLine.test(line));
  return { kind: "assertion", name: "Failure", message: tidyMessage(said ?? `The program exited with ${name}.`) };
}

/** Without a framework, the way in which the program ends is its result. */
function resultOfMain({ lines, marks, ending }: Log): TestResult {
  if (ending.name === "0") return { name: "main", status: "passed" };
  // Automake, Meson and many CMake projects take this code for a skip.
  if (ending.event === "exit" && ending.name === "77") return { name: "main", status: "skipped" };
  const count = (wanted: string) => marks.filter(({ event, name }) => event === wanted && name !== "main").length;
  const hasLeft = marks.some(({ event, name }) => event === "leave" && name === "main");
  const isInBody = marks.length > 0 && count("enter") === count("leave") && !(hasLeft && ending.event === "signal");
  return { name: "main", status: "failed", phase: isInBody ? "call" : "hook", error: errorOfEnding(ending, lines) };
}

/** GoogleTest adds the names of parameters and types to a test's own, and Catch2 a word to that of a scenario. */
function isOf({ test }: Fault, { name }: Body): boolean {
  const [, suite = "", own = ""] = /^([\w/]+)\.(\w+)/.exec(test) ?? [];
  return test.replace(/^Scenario: /, "") === name || suite.split("/").some((part) => `${part}.${own}` === name);
}

function resultsOfBodies(log: Log, wanted: Body[], assignment: Assignment): TestResult[] {
  const { lines, marks, ending } = log;
  const faults = faultsIn(lines);
  const markBefore = (at: number) => marks.findLast((mark) => mark.at < at);
  return wanted.flatMap((body): TestResult[] => {
    const { name, hasFixture } = body;
    const isInside = (at: number) => markBefore(at)?.event === "enter" && markBefore(at)?.name === name;
    const fault = faults.find((each) => isOf(each, body));
    if (fault) {
      // An exception is reported after it has left the body.
      const isInBody = !hasFixture || isInside(fault.at) || fault.message.endsWith("thrown in the test body.");
      return [{ name, status: "failed", phase: isInBody ? "call" : "hook", error: errorOfFault(fault, assignment) }];
    }
    const [first, last] = [marks.find((mark) => mark.name === name), marks.findLast((mark) => mark.name === name)];
    if (!first || !last) return [];
    const next = marks.find(({ at, event }) => at > last.at && event === "enter")?.at;
    if (lines.slice(first.at, next).some(isSkip)) return [{ name, status: "skipped" }];
    if (last.event === "leave") return [{ name, status: "passed" }];
    if (last !== marks.at(-1) || ending.name === "0") return [];
    return [{ name, status: "failed", phase: "call", error: errorOfEnding(ending, lines.slice(last.at)) }];
  });
}

function reportOf(log: Log, program: TestProgram, assignment: Assignment): RunnerReport {
  if (program.framework === "none") return { complete: true, problems: [], tests: [resultOfMain(log)] };
  const wanted = wantedIn(program, assignment.only);
  const tests = resultsOfBodies(log, wanted, assignment);
  const lacking = wanted.map(({ name }) => name).filter((name) => !tests.some((test) => test.name === name));
  const { lines, marks, ending } = log;
  const hasCrashed = ending.event === "signal" || lastWordsIn(lines) !== undefined;
  const lastResult = tests.find(({ name }) => name === marks.at(-1)?.name);
  // A body that was entered and has no result has ended the program by itself.
  if (!hasCrashed) return { complete: marks.length === 0 || lastResult !== undefined, problems: [], tests };
  if (marks.at(-1)?.event === "enter" && lastResult?.status === "failed")
    return { complete: true, problems: [], tests, unreached: lacking };
  const setUp: TestResult = { name: "set-up", status: "failed", phase: "hook", error: errorOfEnding(ending, lines) };
  return { complete: true, problems: [], tests: [...tests, setUp] };
}

/** Reads the program's log, which run.sh prints. The build's log is read only for why there is none. */
export function readResults(assignment: Assignment, run: FinishedRun): RunnerReport {
  const log = readLog(run.stdout);
  if (log) return reportOf(log, readTestProgram(assignment.test.content), assignment);
  const problems = buildErrorsIn(plainLines(run.stderr))
    .slice(0, 5)
    .map(({ failure: { file, message } }) => tidyMessage(file ? `${posix.basename(file)}: ${message}` : message));
  return { complete: false, problems, tests: [] };
}
