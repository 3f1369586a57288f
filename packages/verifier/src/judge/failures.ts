import type { Facts, Failure, FailureFacts, Reading, RunEvidence } from "@crossexamine/core";
import { isBoilerplate } from "@crossexamine/ecosystems";
import { judgeRun } from "./judge-run.ts";

const volatile =
  /0x[\da-f]+|\/tmp\/\S+|(?<!\d)\d+(\.\d+)? ?m?s\b|\d{2}:\d{2}:\d{2}\S*|\d{4}-\d\d-\d\dT\S+|:\d+(:\d+)?/g;
const assertionLine = /\bAssertionError\b/;
const closingLines = 3;

/** The failures of a red run. A script whose output no reader knows counts as one failure, told by its last lines. */
export function failuresOf({ reading, output }: { reading: Reading; output: string }): Failure[] {
  if (reading.failures.length > 0) return reading.failures;
  const lines = output.split("\n").filter((line) => line.trim() !== "" && !isBoilerplate(line));
  const assertion = lines.findIndex((line) => assertionLine.test(line));
  const telling = assertion === -1 ? lines.slice(-closingLines) : lines.slice(assertion, assertion + closingLines);
  const message = telling.map((line) => line.replace(volatile, "").trim()).join(" ");
  return [{ name: "", message, cause: assertion === -1 ? "unknown" : "assertion" }];
}

/** How many tests a run reports as passed or failed. */
export const testsRun = ({ summaries }: Reading): number =>
  summaries
    .filter(({ kind }) => kind === "test")
    .reduce((total, { passed = 0, failed = 0 }) => total + passed + failed, 0);

/** The run lacked something, and stopped before any test or diagnostic. Test files may have failed to load. */
export const neverGotGoing = (reading: Reading): boolean =>
  reading.obstacles.length > 0 &&
  testsRun(reading) === 0 &&
  reading.failures.every(({ name, file, cause }) => name === file && cause === "error");

export const saysUnbuilt = ({ line }: { line: string }): boolean => line.endsWith("not built from these sources.");

/** It stopped for want of build output that the sandbox withheld. */
export const wasUnbuilt = (reading: Reading): boolean => neverGotGoing(reading) && reading.obstacles.some(saysUnbuilt);

/** A timeout or a crash refutes nothing. */
export const canRefute = ({ cause }: Failure): boolean => cause !== "timeout" && cause !== "crash";

export const isPlain = ({ cause }: Failure): boolean => cause === "assertion" || cause === "compile";

export const sameFailure = (one: Pick<Failure, "name" | "message">, other: Failure): boolean =>
  one.name === other.name && one.message === other.message;

/** The failures of `subject` that came again in `repeat` and could refute a claim. */
export function repeatedFailures(subject: RunEvidence, repeat: RunEvidence): Failure[] {
  if (judgeRun(repeat)) return [];
  const again = failuresOf(repeat);
  return failuresOf(subject).filter(
    (failure) => canRefute(failure) && again.some((other) => sameFailure(failure, other)),
  );
}

/** Undefined for a failure that the claim does not speak of. */
export const factsAbout = (failure: Failure, { failures }: Facts): FailureFacts | undefined =>
  failures.find((each) => sameFailure(each, failure) && each.file === failure.file && each.line === failure.line);

/** The same test failed in the same way, as far as a record that may have lost the details can tell. */
export function matchesRecorded(failure: Failure, recorded: Failure): boolean {
  if (failure.name === "" || recorded.cause !== "unknown") return sameFailure(failure, recorded);
  return failure.name === recorded.name && isPlain(failure);
}
