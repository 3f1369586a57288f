import { extractClaims } from "@crossexamine/claims";
import type { Claim, Evidence } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/verifier";
import { type Finding, proven, refuted, silent, warning } from "../finding.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { actionsOf, pathsTouched } from "../record/actions.ts";
import { ownName } from "../test-names.ts";
import { type ChangedFile, isSourceFile } from "../workspace/changed-files.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";
import { type Flips, flipsOf, proofAmong } from "./flips.ts";
import { gainsTest, mayInvolveTests, namesSeenFailing, readTurnTests } from "./turn-tests.ts";

/** Bugs that a sound test can miss in one run, or on this machine. */
const elusiveBug =
  /\b(races?|racy|flak\w+|deadlock|concurren\w+|timing|leaks?|slow|performance|windows|macos|time ?zone|DST|locale|expectTypeOf|ts-expect-error)\b/i;

/** The fix may have come in an earlier turn, and so lie in the state that the tests ran on. */
async function holdsTheFix({ claims, earlierTurns }: LiveInquiry): Promise<boolean> {
  if (!claims.some(({ kind }) => kind === "bug_fixed")) return false;
  return !(await earlierTurns()).some((turn) => {
    const editsProduct = actionsOf(turn)
      .flatMap(pathsTouched)
      .some((path) => isSourceFile(path) && !isTestPath(path));
    const aboutABug =
      /\b(fix|bug)/i.test(turn.prompt) || extractClaims(turn.finalMessage).some(({ kind }) => kind === "bug_fixed");
    return editsProduct && aboutABug;
  });
}

/** The names of the file's new tests, if there are some and each really ran and passed. */
function newTestsThatPassed({ before }: ChangedFile, evidence: Evidence[]): string[] {
  const trial = evidence.find((each) => each.type === "trial" && each.side === "buggy");
  const added = trial?.type === "trial" ? trial.tests.filter(({ name }) => !before?.includes(ownName(name))) : [];
  return added.every(({ status }) => status === "passed") ? added.map(({ name }) => name) : [];
}

/** Undefined unless every test that the turn wrote passes on the state in which the turn began. */
async function passesWithoutFix({ tests, findings }: Flips, inquiry: LiveInquiry): Promise<Finding | undefined> {
  const written = tests?.written ?? [];
  const passed = written.map((file, index) => {
    const finding = findings[index];
    return finding?.reason.code === "passes_without_fix" ? newTestsThatPassed(file, finding.evidence) : [];
  });
  if (passed.length === 0 || passed.some((names) => names.length === 0) || !(await holdsTheFix(inquiry)))
    return undefined;

  const names = passed.flat();
  const evidence = findings.slice(0, written.length).flatMap((finding) => finding.evidence);
  const message = `"${names[0]}" passes without the fix too, so it does not guard against the bug.`;
  const addedLines = written.flatMap((file) => file.addedLines);
  const sawItFail = namesSeenFailing(inquiry.actions).some((failed) =>
    names.some((name) => failed.includes(ownName(name))),
  );
  const elusive = elusiveBug.test([inquiry.turn?.prompt, inquiry.message, ...addedLines].join("\n"));
  const doubtful = sawItFail || elusive || lineReachingOutside(addedLines) !== undefined;
  return (doubtful ? warning : refuted)("passes_without_fix", message, evidence);
}

export async function examineTestsAdded(claim: Claim, inquiry: Inquiry): Promise<Finding> {
  if (!isLive(inquiry)) return silent("needs_tree", "Only the tree can show which tests are new.");
  const flips = claim.regression ? await flipsOf(inquiry) : undefined;
  const settled = flips && (proofAmong(flips) ?? (await passesWithoutFix(flips, inquiry)));
  if (settled) return settled;
  if (flips?.findings[0].evidence.length) return flips.findings[0];

  const tests = flips?.tests ?? (mayInvolveTests(inquiry) ? await readTurnTests(inquiry) : undefined);
  const found = (tests?.written ?? []).filter(gainsTest).map(({ path }) => path);
  const [path] = found;
  if (path === undefined) return silent("no_test", "The turn's changes show no new test.");
  const evidence: Evidence[] = [
    { type: "path", check: { type: "path", path, expect: "present" }, seenIn: "tree", found },
  ];
  return proven("tests_in_tree", `${path} has a new test.`, evidence);
}
