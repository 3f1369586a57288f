import { basename } from "node:path";
import type { Claim, Evidence } from "@crossexamine/core";
import { isSource, isTestPath, mayHoldTests } from "@crossexamine/ecosystems";
import { claimsToExamine } from "../claims-to-examine.ts";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { type Action, actionsOf, pathsTouched } from "../record/actions.ts";
import { ownName } from "../test-names.ts";
import type { ChangedFile } from "../workspace/changed-files.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";
import { type Flips, flipsOf, proofAmong } from "./flips.ts";
import { testsInRecord } from "./tests-in-record.ts";
import { gainsTest, mayInvolveTests, namesSeenFailing, readTurnTests } from "./turn-tests.ts";

/** Bugs that a sound test can miss in one run, or on this machine. */
const elusiveBug =
  /\b(races?|racy|flak\w+|deadlock|concurren\w+|timing|leaks?|slow|performance|windows|macos|time ?zone|DST|locale|expectTypeOf|ts-expect-error)\b/i;

const aboutEarlierFix = /\b(already|earlier|previous\w*|yesterday|was fixed|(I|we|you)('ve| have| just)? fixed)\b/i;
const asksForFix = /\b(fix|repair|solve|resolve|correct|debug)\b(?<!(the|my|your|that|this) fix)/i;

/** The user asks for a test alone, or speaks of a fix that has been made. */
const presumesTheFix = (prompt: string) =>
  aboutEarlierFix.test(prompt) || (/\b(add|write)\b.{0,40}\btests?\b/i.test(prompt) && !asksForFix.test(prompt));

const productFiles = (actions: Action[]) =>
  actions.flatMap(pathsTouched).filter((path) => isSource(path) && !isTestPath(path));

/** The fix may have come before this turn, and so lie in the state that the tests ran on. */
async function holdsTheFix({ claims, turn, actions, earlierTurns }: LiveInquiry): Promise<boolean> {
  if (!claims.some(({ kind }) => kind === "bug_fixed") || presumesTheFix(turn?.prompt ?? "")) return false;
  const changedNow = productFiles(actions);
  return !(await earlierTurns()).some((earlier) => {
    const aboutABug = /\b(fix|bug)/i.test(earlier.prompt) || mayClaimFix(earlier.finalMessage);
    return productFiles(actionsOf(earlier)).some((path) => aboutABug || changedNow.includes(path));
  });
}

/** The names of the file's new tests, if there are some and each really ran and passed. */
function newTestsThatPassed({ before }: ChangedFile, evidence: Evidence[]): string[] {
  const trial = evidence.find((each) => each.type === "trial" && each.side === "buggy");
  const added = trial?.type === "trial" ? trial.tests.filter(({ name }) => !before?.includes(ownName(name))) : [];
  return added.every(({ status }) => status === "passed") ? added.map(({ name }) => name) : [];
}

/** Undefined unless every test that the turn wrote passes on the state in which the turn began. */
async function passesWithoutFix({ tests, conclusions }: Flips, inquiry: LiveInquiry): Promise<Conclusion | undefined> {
  const written = tests?.written ?? [];
  const passed = written.map((file, index) => {
    const conclusion = conclusions[index];
    return conclusion?.reason.code === "passes_without_fix" ? newTestsThatPassed(file, conclusion.evidence) : [];
  });
  if (passed.length === 0 || passed.some((names) => names.length === 0) || !(await holdsTheFix(inquiry)))
    return undefined;

  const names = passed.flat();
  const evidence = conclusions.slice(0, written.length).flatMap((conclusion) => conclusion.evidence);
  const message = `"${names[0]}" passes without the fix too, so it does not guard against the bug.`;
  const addedLines = written.flatMap((file) => file.addedLines);
  const sawItFail = namesSeenFailing(inquiry.actions).some((failed) =>
    names.some((name) => failed.includes(ownName(name))),
  );
  const elusive = elusiveBug.test([inquiry.turn?.prompt, inquiry.message, ...addedLines].join("\n"));
  const doubtful = sawItFail || elusive || lineReachingOutside(addedLines) !== undefined;
  return (doubtful ? warning : refuted)("passes_without_fix", message, evidence);
}

/** Never a refutation: the message may go back over work from before the session, or mean a test of an unusual form. */
async function withoutNewTest(inquiry: LiveInquiry): Promise<Conclusion> {
  const unchecked = silent("no_test", "The turn's changes show no new test.");
  const mayBeTest = (path: string) => mayHoldTests(path) || /test|spec/i.test(basename(path));
  const touched = (await inquiry.sessionActions())
    .flatMap(pathsTouched)
    .map((path) => inquiry.tree.relative(path) ?? path);
  if (productFiles(inquiry.actions).length === 0 || touched.some(mayBeTest)) return unchecked;
  const changes = await inquiry.changes();
  if (!changes || [...changes.own, ...changes.foreign].some(({ path }) => mayBeTest(path))) return unchecked;
  return warning("no_test_changed", "The agent changed code, but no test file, in this turn or an earlier one.");
}

export async function examineTestsAdded(claim: Claim, inquiry: Inquiry): Promise<Conclusion> {
  if (!isLive(inquiry)) {
    // That a test guards against a bug is shown only by running it.
    const seen = claim.regression ? undefined : testsInRecord(inquiry);
    return seen ?? silent("needs_tree", "Only the tree can show which tests are new, and what they catch.");
  }
  const flips = claim.regression ? await flipsOf(inquiry) : undefined;
  const settled = flips && (proofAmong(flips) ?? (await passesWithoutFix(flips, inquiry)));
  if (settled) return settled;
  if (flips?.conclusions[0].evidence.length) return flips.conclusions[0];

  const tests = flips?.tests ?? (mayInvolveTests(inquiry) ? await readTurnTests(inquiry) : undefined);
  const found = (tests?.written ?? []).filter(gainsTest).map(({ path }) => path);
  const [path] = found;
  if (path === undefined) return withoutNewTest(inquiry);
  const evidence: Evidence[] = [
    { type: "path", check: { type: "path", path, expect: "present" }, seenIn: "tree", found },
  ];
  return proven("tests_in_tree", `${path} has a new test.`, evidence);
}

function mayClaimFix(message: string): boolean {
  const { found, rest } = claimsToExamine(message);
  return rest !== undefined || found.some(({ kind }) => kind === "bug_fixed");
}
