import type { Reason, ReasonFor } from "@crossexamine/core";
import { isInstalledPackage, isTestable, isTestPath, setsUpTests, standsForFolder } from "@crossexamine/ecosystems";

export type Placement = { path: string; refusal?: never } | { refusal: Reason };

/** Nothing that a runner would take for an option or a pattern, and no hidden folder. */
const plainPart = /^[\p{L}\p{N}_@][\p{L}\p{N}_@.+ -]{0,200}$/u;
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
  if (path.length > 500 || !parts.every((part) => plainPart.test(part)) || liesBelowAFile || isInstalledPackage(path)) {
    return refuse("bad_path", `${shown} is not a plain path inside the repository.`);
  }
  // Runners load some files for every test, so one that was saved would reach beyond its own test.
  const isShared = setsUpTests(path) || standsForFolder(path);
  if (!isTestable(path) || !isTestPath(path) || isShared) {
    return refuse("not_a_test", `${shown} is not the name of a test file.`);
  }
  let free = path;
  for (let number = 2; taken.has(free); number++) free = path.replace(testEnding, `_${number}$&`);
  return { path: free };
}
