import type { Change, FlipEvidence, TestError, TestResult } from "@crossexamine/core";
import { calleeWithExtraArgument, isTestPath, missingNames, stableMessage } from "@crossexamine/ecosystems";
import { brief, type Refusal, refuse } from "./refusal.ts";

/** The name that an error misses, if the fix brings it. */
export function missingNameIn(message: string, { addedNames, gainedWords }: Change): string | undefined {
  return missingNames(message).find((name) => addedNames.includes(name) || gainedWords.includes(name));
}

export function describeError({ name, message }: TestError): string {
  return message ? `${name}: ${message}` : name;
}

function meetsExpectation(error: TestError, expected: string): boolean {
  const { kind, location, message } = error;
  // Every runner has its own name for a failed assertion.
  const aliases = { assertion: `AssertionError: ${message}`, timeout: "timeout", exception: "" };
  const texts = [describeError(error), aliases[kind], location ? `${location.path}:${location.line}` : ""];
  const plain = (text: string) => text.replace(/\s+/g, " ").trim().toLowerCase();
  return texts.some((text) => plain(text).includes(plain(expected)));
}

/** Whether a failure on the buggy state is the kind that shows a bug. */
export function refuseFailure(test: TestResult, { check, change }: FlipEvidence): Refusal | undefined {
  const { error, phase } = test;
  const name = `"${brief(test.name)}"`;
  const cause = error ? brief(describeError(error)) : "no error was reported";
  if (phase !== "call" || !error) return refuse("hook_failed", `${name} failed outside its own body: ${cause}.`);

  // A name that the product itself misses is a bug of the product's.
  const isInProduct = error.location && !isTestSide(error.location.path, check.test.path);
  if (error.kind === "exception" && !isInProduct) {
    const missing = missingNameIn(error.message, change);
    if (missing) return refuse("new_name", `${name} fails only for want of \`${missing}\`, which the fix adds.`);
    const callee = calleeWithExtraArgument(error.message);
    if (callee !== undefined && !check.publicNames?.includes(callee))
      return refuse("new_name", `${name} passes an argument that only the fix takes.`);
  }
  if (check.expected && !meetsExpectation(error, check.expected)) {
    return refuse("unexpected_failure", `${name} did not fail with "${brief(check.expected)}", but with ${cause}.`);
  }
  if (error.kind === "timeout" && !check.expected) {
    return refuse("timed_out", `${name} timed out, which counts only where a timeout is expected.`);
  }
  return undefined;
}

const isTestSide = (path: string, testPath: string) => path === testPath || isTestPath(path);

/** What stays the same each time that one failure happens. Values may be random, so a place stands in for them. */
export function signatureOf({ kind, name, message, location }: TestError, withLine: boolean): string {
  const [firstLine = ""] = stableMessage(message).split("\n");
  const wording = location ? firstLine.replace(/(["'`]).*?\1|[[{(].*[\]})]|\S*\d\S*/g, "_") : firstLine;
  return JSON.stringify([kind, name, location?.path, withLine && location?.line, wording]);
}
