import type { Claim } from "@crossexamine/core";
import { isSource, isTestPath, sourceOf } from "@crossexamine/ecosystems";
import type { Inquiry } from "../inquiry.ts";
import { namesSeparateSuite } from "./scope.ts";

/** Where a language keeps its unit tests beside the code, a folder of tests is a second suite. */
const isOfOtherSuite = (path: string) =>
  isSource(path) &&
  ((isTestPath(path) && namesSeparateSuite(path)) || (sourceOf(path)?.hasInlineTests && /(^|\/)tests\//.test(path)));

/** "The unit tests" are all the tests of a project that has no others. Any other claim is returned as it is. */
export async function aboutOnlySuite(claim: Claim, { tree }: Inquiry): Promise<Claim> {
  const names = claim.scope?.names ?? [];
  if (!tree || names.length === 0 || !names.every((name) => /^(?:all |the )*unit(?: tests?)?$/i.test(name)))
    return claim;
  const tests = [...(await tree.files()).paths].filter((path) => isSource(path) && isTestPath(path));
  // A project that marks some tests as unit tests takes the rest for something else.
  const marked = tests.filter((path) => /(?<![a-z])unit(?![a-z])/i.test(path));
  const hasOthers = tests.some(isOfOtherSuite) || (marked.length > 0 && marked.length < tests.length);
  return hasOthers ? claim : { ...claim, scope: { breadth: "all" } };
}
