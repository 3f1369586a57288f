// The state before the turn is not always a fit control: it may lack the package, or be only one side of a merge.
import { dirname } from "node:path";
import { isManifest } from "@crossexamine/ecosystems";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { graftSnapshot } from "@crossexamine/verifier";
import { type Conclusion, silent } from "../conclusion.ts";
import { type LiveInquiry, withChanges } from "../inquiry.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { compareWithControl } from "./run-check.ts";

/** What either side failed by itself was brought in, so only a failure that is new to both counts. */
export async function againstBothSides(
  compare: (inquiry: LiveInquiry) => Promise<Conclusion>,
  otherSide: AgentChanges,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const first = await compare(inquiry);
  if (first.verdict !== "refuted") return first;
  const second = await compare(withChanges(inquiry, otherSide));
  if (second.verdict !== "refuted") return second;
  const failures = first.failures?.filter(({ name, file }) =>
    second.failures?.some((other) => other.name === name && other.file === file),
  );
  return failures?.length
    ? { ...first, failures }
    : silent("check_left_out", "None of its failures is shown to be new to both sides of the merge.");
}

/**
 * Compares with the package as it would be with nothing but its manifest. Nobody may have installed its dependencies
 * yet, so only a test that ran and was wrong counts.
 */
export async function ofNewPackage(found: ProjectCheck, changes: AgentChanges, inquiry: LiveInquiry) {
  const subject = await inquiry.tree.snapshot();
  const isOwnManifest = (path: string) => isManifest(path) && dirname(path) === found.check.cwd;
  const manifests = changes.own.map(({ path }) => path).filter(isOwnManifest);
  const control = await graftSnapshot(changes.control, subject, manifests);
  const conclusion = await compareWithControl(found, subject, withChanges(inquiry, { ...changes, control }));
  if (conclusion.verdict === "proven") return conclusion;
  const failures = conclusion.failures?.filter(({ cause }) => cause === "assertion") ?? [];
  return conclusion.verdict === "refuted" && failures.length > 0
    ? { ...conclusion, failures }
    : silent("check_left_out", "Its package is new, and its tests could not be run.");
}
