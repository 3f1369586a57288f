import { posix } from "node:path";
import type { Reason, ReasonFor } from "@crossexamine/core";
import { isTestPath, languageOf } from "@crossexamine/verifier/internal";

export type Placement = { path: string; refusal?: never } | { refusal: Reason };

/** Nothing that a runner would take for an option or a pattern, and no hidden or installed folder. */
const plainPart = /^(?!node_modules$)[\p{L}\p{N}_@][\p{L}\p{N}_@.+ -]{0,200}$/u;
/** Runners load these for every test, so one that was saved would reach beyond its own test. */
const sharedSetUp = /^(?:conftest|__init__|setupTests|(?:jest|vitest)[.-]setup)\./;
const testEnding = /(?:[._-](?:tests?|spec))?\.\w+$/;

const refuse = (code: ReasonFor<"insufficient_evidence">, message: string): Placement => ({
  refusal: { code, message },
});

/**
 * Where a seat's test may lie, given the paths of every state that it will run on. A name that is taken gets a number,
 * so that the test is always a new file.
 */
export function placeNewTest(wanted: string, taken: ReadonlySet<string>): Placement {
  const path = wanted.replace(/^(?:\.\/)+/, "");
  const parts = path.split("/");
  const shown = JSON.stringify(wanted.slice(0, 200));
  const liesBelowAFile = parts.some((_, depth) => taken.has(parts.slice(0, depth).join("/")));
  if (path.length > 500 || !parts.every((part) => plainPart.test(part)) || liesBelowAFile) {
    return refuse("bad_path", `${shown} is not a plain path inside the repository.`);
  }
  if (!languageOf(path) || !isTestPath(path) || sharedSetUp.test(posix.basename(path))) {
    return refuse("not_a_test", `${shown} is not the name of a test file.`);
  }
  let free = path;
  for (let number = 2; taken.has(free); number++) free = path.replace(testEnding, `_${number}$&`);
  return { path: free };
}
