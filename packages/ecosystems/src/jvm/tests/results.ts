import { posix } from "node:path";
import type { Failure, TestError, TestResult } from "@crossexamine/core";
import type { Assignment, FinishedRun, RunnerReport } from "../../contract/tests.ts";
import { namesIn } from "../../host/disk.ts";
import { type JUnitCase, readJUnitReport } from "../../output/junit.ts";
import { plainLines } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { readOutputFile, tidyMessage } from "../../runners/records.ts";
import { output } from "../output/index.ts";
import { classNames, kindOfThrowable, stackFrame } from "../throwables.ts";
import { classOf, testMethodsIn } from "./test-class.ts";

/** What the build tools' own lines say went wrong, each thing once. */
function failuresIn(log: string): Failure[] {
  const failures = new Map<string, Failure>();
  const ignore = () => {};
  const failure = (_: number, each: Failure) => failures.set(`${each.name} ${each.message}`, each);
  const lines = plainLines(log);
  for (const read of output.readers ?? [])
    read(lines, { failure, summary: ignore, passingLog: ignore, source: ignore });
  return [...failures.values()];
}

type Fault = NonNullable<JUnitCase["fault"]>;

interface Frame {
  className: string;
  method: string;
  file: string;
  line: number;
}

/** The innermost first, and then those of the exception's causes. */
function framesOf(fault: Fault): Frame[] {
  // A message may quote another exception's stack, which is not where this one was thrown.
  const message = messageOf(fault).trim();
  const stack = message.includes("\n") ? fault.text.replace(message, "") : fault.text;
  return stack.split("\n").flatMap((row) => {
    const [, className, method = "", file = "", line = "0"] = stackFrame.exec(row) ?? [];
    return className ? { className, method, file, line: Number(line) } : [];
  });
}

/** A frame has only its package and its file's name. Where modules share both, the test's own module is the likeliest. */
function locationOf(frames: Frame[], { project, test }: Assignment): TestError["location"] {
  const files = new Set(frames.map(({ file }) => file));
  const [module = ""] = test.path.split("src/");
  const paths = [test.path, ...project.paths].filter((path) => files.has(posix.basename(path)));
  for (const { className, file, line } of frames) {
    const ending = `/${[...className.split(".").slice(0, -1), file].join("/")}`;
    const fitting = paths.filter((path) => `/${path}`.endsWith(ending));
    const path = fitting.find((each) => each.startsWith(module)) ?? fitting[0];
    if (path && line > 0) return { path, line };
  }
  return undefined;
}

/** The names under which runners report a failure of the class as a whole. */
const noMethod = ["", "classMethod", "initializationError", "executionError"];
/** JUnit raises these itself, after the test's body has returned or while it still runs. */
const afterBody = /^Expected (?:exception: |test to throw)|timed out after \d/;

/** A failure counts as the body's only where its stack shows that. Any other may come from a hook, a rule or a base class. */
function failedInBody({ name, className }: JUnitCase, fault: Fault, { test }: Assignment): boolean {
  if (noMethod.includes(name) || name === className) return false;
  const [ownClass, declared] = [classOf(test), testMethodsIn(test.content)];
  const isBody = (frame: Frame) => {
    const method = /^lambda\$(.+)\$\d+$/.exec(frame.method)?.[1] ?? frame.method;
    // An inherited test is known only by its name.
    return method === name.split(/[([]/)[0] || (frame.className.startsWith(ownClass) && declared.includes(method));
  };
  const frames = framesOf(fault);
  if (frames.some(isBody)) return true;
  // A stack that overflowed has lost its outer frames, so it is the body's only where nothing else of the class runs.
  if (fault.type.endsWith("StackOverflowError")) {
    return !/@(?:[\w.]{1,99}\.)?(?:Before|After|Rule|ExtendWith|RegisterExtension)|\bclass \w+ extends\b/.test(
      test.content,
    );
  }
  return !frames.some((frame) => frame.className.startsWith(ownClass)) && afterBody.test(messageOf(fault));
}

/** Gradle puts the class before the message, and Surefire does not. */
function messageOf({ type, message }: Fault): string {
  return message.startsWith(type) ? message.slice(type.length).replace(/^: ?/, "") : message;
}

/** The message of these is only a name, which says nothing without the class. */
const missesName = /^(?:NoSuch(?:Method|Field)|ClassNotFound)Exception$/;

function errorOf(fault: Fault, assignment: Assignment): TestError {
  const [name, message] = [fault.type.split(".").at(-1) ?? "", tidyMessage(messageOf(fault))];
  return {
    kind: kindOfThrowable(fault.type, message),
    name,
    message: missesName.test(name) ? `${fault.type}: ${message}` : message,
    location: locationOf(framesOf(fault), assignment),
  };
}

function resultOf(testCase: JUnitCase, assignment: Assignment): TestResult {
  const { className, status, fault } = testCase;
  const method = testCase.name.replace(/(?<=\w)\([\w, .[\]]*\)(?=\[\d+\]$|$)/, "");
  const name = [...classNames(className), ...(method === "" || method === className ? [] : [method])].join(
    nameSeparator,
  );
  if (!fault) return { name, status };
  return {
    name,
    status,
    phase: failedInBody(testCase, fault, assignment) ? "call" : "hook",
    error: errorOf(fault, assignment),
  };
}

/** Reads the XML reports in the run's output folder, which starts empty. The log is read only for why there are none. */
export function readResults(assignment: Assignment, run: FinishedRun): RunnerReport {
  const { outputDir } = assignment;
  const names = namesIn(outputDir).filter((name) => /^TEST-.*\.xml$/.test(name));
  const reports = names.sort().map((name) => readJUnitReport(readOutputFile(outputDir, name)));
  const tests = reports.flatMap((cases = []) => cases.map((each) => resultOf(each, assignment)));

  const failures = failuresIn(`${run.stdout}\n${run.stderr}`);
  const stopped = tests.length === 0 && run.exitCode !== 0;
  const problems = stopped ? failures.slice(0, 5) : [];
  return {
    complete:
      reports.length > 0 &&
      !stopped &&
      !reports.includes(undefined) &&
      !failures.some(({ name, cause }) => cause === "crash" && !name),
    problems: problems.map(({ file, message }) => tidyMessage(file ? `${posix.basename(file)}: ${message}` : message)),
    tests,
  };
}
