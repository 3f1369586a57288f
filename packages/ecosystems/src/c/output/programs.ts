// CTest and Meson start test programs, and know only how each one ended.
import type { Failure } from "@crossexamine/core";
import type { Collector } from "../../contract/output.ts";
import { nameSeparator } from "../../runners/names.ts";
import { type Fault, faultsIn, lastWordsIn } from "./frameworks.ts";

/** One program that did not pass. */
export interface FailedProgram {
  /** The index of the line that says so. */
  at: number;
  name: string;
  ending: "failed" | "aborted" | "crashed" | "timeout" | "not run";
  /** What it printed, as far as that is shown. */
  log: readonly string[];
}

/** The first fault of each test, since how many follow may depend on it. */
export function failuresOf(faults: readonly Fault[], program?: string): [at: number, Failure][] {
  const firsts = faults.filter((fault) => faults.find(({ test }) => test === fault.test) === fault);
  return firsts.map(({ at, test, message, isException, file, line }) => {
    // Where each test of a program is registered by itself, the two names are one.
    const name = program === undefined || program.includes(test) ? (program ?? test) : program + nameSeparator + test;
    const cause = message === "" ? "unknown" : isException ? "error" : "assertion";
    return [at, { name, message, cause, ...(file && { file, line }) }];
  });
}

const assertion = /\bassert|\bexpect|\bFailure$|\bFAIL(?:ED)?\b|\bCHECK\b/i;

function explain({ ending, log }: FailedProgram): Pick<Failure, "message" | "cause"> {
  if (ending === "timeout") return { message: "Timeout", cause: "timeout" };
  if (ending === "not run") return { message: "Not Run", cause: "error" };
  // A failed `assert` aborts, which is no crash of the code. Nor is the finding of a sanitizer.
  const lastWords = lastWordsIn(log);
  if (lastWords) return { message: lastWords.message, cause: lastWords.isAssertion ? "assertion" : "error" };
  if (ending !== "failed") return { message: "Exception", cause: "crash" };
  // A test program asserts by its exit code.
  return { message: log.find((line) => assertion.test(line))?.trim() ?? "Failed", cause: "assertion" };
}

/** Reports the tests that failed inside a program, and the program itself unless they are all that went wrong. */
export function reportProgram(program: FailedProgram, found: Collector): void {
  const { at, name, ending, log } = program;
  const inner = failuresOf(faultsIn(log), name).map(([, failure]) => failure);
  for (const failure of inner) found.failure(at, failure);
  const isExplained = inner.length > 0 && ending === "failed" && !lastWordsIn(log);
  if (!isExplained && !inner.some((failure) => failure.name === name)) found.failure(at, { name, ...explain(program) });
}
