import type { Case, RunEvidence, TrialEvidence } from "@crossexamine/core";
import { sides } from "@crossexamine/core";
import * as z from "zod/mini";
import { casePath, isExecution, type State } from "./contents.ts";
import { type Manifest, manifestPath } from "./manifest.ts";

export const attestationFolder = "attestations/";

export const attestationPath = (state: string): string => `${attestationFolder}${state}.dsse.json`;

/** All that must be read of a statement before the manifest can be trusted. */
export const Subjects = z.object({
  subject: z.array(z.object({ name: z.string(), digest: z.record(z.string(), z.string()) })),
});

/** One side of a flip may run with the other side's test files, so the tree that ran can differ from the one named. */
function firstRunOn({ tree }: State, { evidence }: Case): RunEvidence | TrialEvidence | undefined {
  const start = evidence.findLastIndex(({ type }) => type === "flip");
  const opening = evidence[start];
  const side = opening?.type === "flip" && sides.find((each) => opening.check[each]?.tree === tree);
  if (!side) return evidence.filter(isExecution).find((run) => run.tree === tree);
  return evidence
    .slice(start)
    .filter(isExecution)
    .find((run) => run.type === "trial" && run.side === side);
}

function resultOf(run: RunEvidence | TrialEvidence | undefined) {
  if (run?.ending !== "exited") return { result: "WARNED", passedTests: [], failedTests: [] };
  const result = run.exitCode === 0 ? "PASSED" : "FAILED";
  if (run.type === "run") return { result, passedTests: [], failedTests: run.reading.failures.map(({ name }) => name) };
  const named = (wanted: string) => run.tests.filter(({ status }) => status === wanted).map(({ name }) => name);
  return { result, passedTests: named("passed"), failedTests: named("failed") };
}

/** The in-toto statement of how the tests ended on one state. Through the manifest it covers the whole bundle. */
export function statementOf(state: State, bundled: Case, manifest: Manifest, manifestDigest: string) {
  const configuration = manifest.files.filter(({ path }) => path === casePath || path.startsWith("tests/"));
  return {
    _type: "https://in-toto.io/Statement/v1",
    subject: [
      { name: manifestPath, digest: { sha256: manifestDigest } },
      { name: state.name, digest: { gitTree: state.tree } },
    ],
    predicateType: "https://in-toto.io/attestation/test-result/v0.1",
    predicate: {
      ...resultOf(firstRunOn(state, bundled)),
      configuration: configuration.map(({ path, sha256 }) => ({ name: path, digest: { sha256 } })),
    },
  };
}
