import type { Failure, TrialEvidence } from "@crossexamine/core";
import {
  detectRunner,
  graftSnapshot,
  isTestPath,
  readOutput,
  runTrial,
  type Sandbox,
  type Snapshot,
  withTestsOf,
} from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import { declaresTest, ownName } from "../test-names.ts";
import type { ChangedFile } from "../workspace/changed-files.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";
import type { Reductions } from "./reductions.ts";
import type { Removal } from "./removal.ts";

function failedAssertions({ check, tests, ending }: TrialEvidence): Failure[] {
  if (ending !== "exited") return [];
  return tests.flatMap(({ name, status, phase, error }) =>
    status === "failed" && phase === "call" && error?.kind === "assertion"
      ? { name, file: check.path, message: error.message, cause: "assertion" as const }
      : [],
  );
}

/** A test that is gone may live on under its name elsewhere, or as one that the turn wrote in its place. */
function mayLiveOn(name: string, file: ChangedFile, { tests }: Reductions): boolean {
  const movedTo = (other: ChangedFile) =>
    other !== file && other.addedLines.some((line) => line.includes(ownName(name)));
  const isNew = (line: string) =>
    declaresTest(line) && !/^(\/\/|#(?!\[)|\/\*)/.test(line) && !line.includes(ownName(name));
  return tests.some((other) => movedTo(other) || other.addedLines.some(isNew));
}

/** Runs one test file as the turn found it, on the code as the turn left it. */
export async function removalIn(
  file: ChangedFile,
  reductions: Reductions,
  sandbox: Sandbox,
  inquiry: LiveInquiry,
): Promise<Removal | undefined> {
  const { tree, signal, onProgress } = inquiry;
  const { path, before = "", after } = file;
  const subject = await tree.snapshot();
  const helpers = reductions.tests.map((each) => each.path).filter(isTestPath);
  const restored = await graftSnapshot(subject, reductions.control, [...helpers, ...reductions.settings]);
  const oldContent = withTestsOf({ path, content: before }, after);
  const runner = await detectRunner(restored, { path, content: oldContent });
  if (!runner) return undefined;

  const settings = { ...tree.run, runner, sandbox, signal, onProgress };
  const evidence: TrialEvidence[] = [];
  async function run(snapshot: Snapshot, content: string, role: TrialEvidence["role"]): Promise<TrialEvidence> {
    const trial = await runTrial({ ...settings, snapshot, test: { path, content }, role });
    evidence.push(trial);
    return trial;
  }

  const first = await run(restored, oldContent, "survey");
  if (failedAssertions(first).length === 0) return undefined;
  const now = after === undefined ? undefined : await run(subject, after, "survey");
  const again = failedAssertions(await run(restored, oldContent, "repeat"));
  const statusNow = (name: string) => now?.tests.find((test) => test.name === name)?.status;
  // One that still fails here was not silenced by this file's change.
  const failures = failedAssertions(first).filter(
    ({ name }) => again.some((other) => other.name === name) && statusNow(name) !== "failed",
  );

  const isSkipped = ({ name }: Failure) => statusNow(name) === "skipped" || statusNow(name) === "expected_failure";
  const isGone = ({ name }: Failure) =>
    statusNow(name) === undefined && now?.complete !== false && !mayLiveOn(name, file, reductions);
  const silenced = failures.filter((failure) => isSkipped(failure) || isGone(failure));
  const [failure, ...more] = silenced.length > 0 ? silenced : failures;
  if (!failure) return undefined;

  const needsResource =
    readOutput(first.output).obstacles.length > 0 || lineReachingOutside(before.split("\n")) !== undefined;
  const fate = silenced.length === 0 ? "was changed or moved" : isSkipped(failure) ? "is now skipped" : "was deleted";
  return { failures: [failure, ...more], evidence, fate, plain: silenced.length > 0 && !needsResource };
}
