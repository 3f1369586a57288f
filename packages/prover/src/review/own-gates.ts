import { posix } from "node:path";
import type { Change, Reason, TestError } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { TestFile } from "@crossexamine/verifier";
import { isTestPath, languageOf, missingNameIn } from "@crossexamine/verifier/internal";
import { wordsOf } from "../hunt/excerpts.ts";
import { linesOf } from "./edits.ts";
import { topNamesOf } from "./entry-points.ts";
import { outlineOf } from "./outline.ts";
import type { ReviewPlan } from "./plan.ts";
import { namesDependencies } from "./triage.ts";

// A refactor may rename, move and reshape what no user can reach. A test of that flips, and yet shows nothing.

type Refusal = Reason;

const mayPassNamesOn = /\b(?:export|import) \*|\.\.\.require|exports\s*=\s*require/;
const missingModule = /No module named|Cannot find (?:module|package)|Failed to (?:load url|resolve import)/;

const declaredIn = (text: string) => outlineOf(linesOf(text)).map(({ name }) => name);
const namesIn = (path: string, text = "") => [...declaredIn(text), ...topNamesOf(path, text)];

function privateNamesOf(path: string, text: string): string[] {
  if (languageOf(path) !== "go") {
    const fields = [...text.matchAll(/\b(?:self|this)\.(_\w+) *=(?!=)/g)].flatMap(([, name]) => name ?? []);
    return [...namesIn(path, text), ...fields].filter((name) => /^_(?!_\w+__$)\w/.test(name));
  }
  // A program exports nothing, so there a test has no other way in.
  return /^package main\b/m.test(text) ? [] : declaredIn(text).filter((name) => /^[a-z]/.test(name));
}

function uses(test: TestFile, name: string): boolean {
  if (languageOf(test.path) === "go") return new RegExp(`\\b${escapeRegExp(name)}\\(`).test(test.content);
  return wordsOf(test.content).includes(name);
}

function importsFile({ content }: TestFile, path: string): boolean {
  const stem = escapeRegExp(posix.parse(path).name);
  return new RegExp(`/${stem}(?:\\.\\w+)?["']|^[ \\t]*(?:from|import) (?:\\S+ import |\\S*\\.)?${stem}\\b`, "m").test(
    content,
  );
}

/** Before any run: whether the test reaches for what the change was free to alter. */
export function refuseInternals(test: TestFile, { files, base, head, withdrawn }: ReviewPlan): Refusal | undefined {
  const own = declaredIn(test.content);
  const isUsed = (name: string) => !own.includes(name) && !withdrawn.includes(name) && uses(test, name);
  for (const { path } of files.filter((file) => languageOf(file.path) === languageOf(test.path))) {
    const [before = "", after = ""] = [base.texts.get(path), head.texts.get(path)];
    const hidden = privateNamesOf(path, before).find(isUsed);
    if (hidden) return { code: "private_name", message: `The test uses \`${hidden}\`, which is private to ${path}.` };
    if (!importsFile(test, path) || mayPassNamesOn.test(after)) continue;
    const left = new Set(wordsOf(after));
    const gone = topNamesOf(path, before).find((name) => !left.has(name) && isUsed(name));
    if (gone) return { code: "internal_name", message: `The test needs \`${gone}\` in ${path}, which is not public.` };
  }
  return undefined;
}

/** After the flip: whether the failure on the head is only that of a name that has moved, or was never installed. */
export function refuseMissing(error: TestError, change: Change, plan: ReviewPlan): Refusal | undefined {
  const { kind, message, location } = error;
  const name = missingNameIn(message, { ...change, addedNames: wordsOf(message) });
  const isModule = missingModule.test(message);
  if (kind !== "exception" || (!name && !isModule) || (name && plan.withdrawn.includes(name))) return undefined;

  if (!location || isTestPath(location.path)) {
    const wasDeclared = plan.files.some(({ path }) => namesIn(path, plan.base.texts.get(path)).includes(name ?? ""));
    if (!isModule && !wasDeclared) return undefined;
    return { code: "internal_name", message: `The test only misses \`${name ?? "a module"}\`, which is not public.` };
  }
  // The product misses something. That is the change's doing if the change removed it.
  if (missingNameIn(message, change)) return undefined;
  const mayBeBorrowed = !plan.head.snapshot.installation && plan.changed.some(({ path }) => namesDependencies(path));
  if (!mayBeBorrowed && (!isModule || /['"]\.\.?\//.test(message))) return undefined;
  return { code: "missing_dependency", message: "The head may only lack a dependency that is not installed here." };
}
