import { posix } from "node:path";
import type { Change, Reason, TestError } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { ecosystemOf, isTestPath, missesModule, moduleOf, type ParsedFile } from "@crossexamine/ecosystems";
import type { TestFile } from "@crossexamine/verifier";
import { missingNameIn } from "@crossexamine/verifier/internal";
import { wordsOf } from "../hunt/excerpts.ts";

import { topNamesOf } from "./entry-points.ts";
import { outlineOf } from "./outline.ts";
import type { ReviewPlan } from "./plan.ts";
import { namesDependencies } from "./triage.ts";

// A refactor may rename, move and reshape what no user can reach. A test of that flips, and yet shows nothing.

type Refusal = Reason;

const declaredIn = (file: ParsedFile | undefined) => outlineOf(file).map(({ name }) => name);
const namesIn = (file: ParsedFile | undefined) => [...declaredIn(file), ...topNamesOf(file)];

/** Functions and classes, and where names are looked up while the code runs, also fields and exported values. */
function privateNamesOf(file: ParsedFile): string[] {
  const reachable = new Set(namesIn(file));
  return file
    .declarations()
    .filter(
      ({ name, scope, isPrivate }) => isPrivate && (reachable.has(name) || (scope === "member" && file.syntax.lookup)),
    )
    .map(({ name }) => name);
}

/** In a compiled language the private names are those of functions, and a local variable may well share one. */
function uses({ text, syntax }: ParsedFile, name: string): boolean {
  return syntax.lookup ? wordsOf(text).includes(name) : new RegExp(`\\b${escapeRegExp(name)}\\(`).test(text);
}

function importsFile(test: ParsedFile, path: string): boolean {
  const name = posix.basename(moduleOf(path));
  return test
    .imports()
    .some((each) => posix.basename(each.path ?? moduleOf(each.module)) === name || each.names?.includes(name));
}

/** The change edited a line of the product that calls the name, as a refactor of its arguments or result does. */
function hasAdaptedCaller(name: string, declaredAt: string, { files, base, head }: ReviewPlan): boolean {
  const call = new RegExp(`(?<![\\w$])${escapeRegExp(name)}\\(`);
  const linesOf = (text = "") => text.split("\n").map((line) => line.trim());
  return files.some(({ path }) => {
    if (path === declaredAt || isTestPath(path)) return false;
    const kept = new Set(linesOf(head.texts.get(path)));
    return linesOf(base.texts.get(path)).some((line) => call.test(line) && !kept.has(line));
  });
}

const unreadable = (path: string): Refusal => ({
  code: "unsupported_test",
  message: `${path} cannot be parsed, so nothing shows that the test keeps to public names.`,
});

/** Before any run: whether the test reaches for what the change was free to alter. */
export function refuseInternals({ path: testPath, content }: TestFile, plan: ReviewPlan): Refusal | undefined {
  const { files, base, head, withdrawn, parse } = plan;
  const test = parse(testPath, content);
  const own = declaredIn(test);
  for (const { path } of files.filter((file) => ecosystemOf(file.path) === ecosystemOf(testPath))) {
    const [before, after] = [base, head].map(({ texts }) => parse(path, texts.get(path) ?? ""));
    if (!test || !before || !after) return unreadable(test ? path : testPath);
    const isUsed = (name: string) => !own.includes(name) && !withdrawn.includes(name) && uses(test, name);
    const hidden = privateNamesOf(before).find(isUsed);
    if (hidden) return { code: "private_name", message: `The test uses \`${hidden}\`, which is private to ${path}.` };
    if (!importsFile(test, path)) continue;
    const reshaped = topNamesOf(before).find(
      (name) => isUsed(name) && !plan.offered.includes(name) && hasAdaptedCaller(name, path, plan),
    );
    if (reshaped) {
      const message = `\`${reshaped}\` in ${path} is not public, and its callers changed with it. Test one of those.`;
      return { code: "internal_name", message };
    }
    if (after.imports().some(({ passesOnAll }) => passesOnAll)) continue;
    const left = new Set(wordsOf(after.text));
    const gone = topNamesOf(before).find((name) => !left.has(name) && isUsed(name));
    if (gone) return { code: "internal_name", message: `The test needs \`${gone}\` in ${path}, which is not public.` };
  }
  return undefined;
}

/** After the flip: whether the failure on the head is only that of a name that has moved, or was never installed. */
export function refuseMissing(error: TestError, change: Change, plan: ReviewPlan): Refusal | undefined {
  const { kind, message, location } = error;
  const name = missingNameIn(message, { ...change, addedNames: wordsOf(message) });
  const isModule = missesModule(message);
  if (kind !== "exception" || (!name && !isModule) || (name && plan.withdrawn.includes(name))) return undefined;

  if (!location || isTestPath(location.path)) {
    const wasDeclared = plan.files.some(({ path }) =>
      namesIn(plan.parse(path, plan.base.texts.get(path) ?? "")).includes(name ?? ""),
    );
    if (!isModule && !wasDeclared) return undefined;
    return { code: "internal_name", message: `The test only misses \`${name ?? "a module"}\`, which is not public.` };
  }
  // The product misses something. That is the change's doing if the change removed it.
  if (missingNameIn(message, change)) return undefined;
  const mayBeBorrowed = !plan.head.snapshot.installation && plan.changed.some(({ path }) => namesDependencies(path));
  if (!mayBeBorrowed && (!isModule || /['"]\.\.?\//.test(message))) return undefined;
  return { code: "missing_dependency", message: "The head may only lack a dependency that is not installed here." };
}
