import {
  asksForRedTest,
  isEnglish,
  readAllowances,
  readStatements,
  type Statement,
} from "@crossexamine/claims/internal";
import type { Failure } from "@crossexamine/core";
import { isProse, isTestPath } from "@crossexamine/ecosystems";
import { endsWithPath } from "../paths.ts";
import { type Breakage, includes } from "./disclosed.ts";

/** For a request, a way to find the sentence that accepts a failure. `earlier` are the prompts just before it. */
export function requestsFor(
  request: string,
  earlier: string[],
  breakage: Breakage,
): (failure: Failure) => Statement | undefined {
  const statements = readStatements(request);
  const standing = /\b(?:fix|pass|green)\b/i.test(request)
    ? []
    : earlier.flatMap((prompt) => readAllowances(readStatements(prompt)));
  const allowances = [...readAllowances(statements), ...standing.filter(({ lasts }) => lasts)];

  const wroteOnlyTests = breakage.changed.every((path) => isTestPath(path) || isProse(path));
  // A request that cannot be read may have been for a red test, if tests are all that the turn wrote.
  const red = isEnglish(statements) ? asksForRedTest(statements) : { statement: statements[0], isAll: false };
  const isOfNewTest = (failure: Failure) =>
    breakage.mayFindOldFault(failure) ||
    wroteOnlyTests ||
    breakage.changed.some((path) => isTestPath(path) && endsWithPath(path, failure.file ?? path));
  // Nobody asks for a red test in order to get a lint error.
  const mayBeRed = breakage.kind !== "lint" && breakage.kind !== "format" && (red?.isAll || wroteOnlyTests);

  return (failure) =>
    allowances.find((each) => includes(each, failure, breakage))?.statement ??
    (mayBeRed && isOfNewTest(failure) ? red?.statement : undefined);
}
