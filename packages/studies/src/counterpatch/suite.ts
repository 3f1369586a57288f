import type { TrialEvidence } from "@crossexamine/core";
import { readTexts } from "@crossexamine/prover";
import { nearestTests } from "@crossexamine/prover/internal";
import type { Snapshot } from "@crossexamine/verifier";
import type { Session } from "../seat/session.ts";
import { ranToItsEnd } from "../shared/results.ts";
import { runTest } from "../shared/trials.ts";
import type { Patch } from "./patch.ts";

export interface SuiteResult {
  /** How many test files there are, and how many of them had a test that passed. */
  found: number;
  ran: number;
  /** A test that passes without the patch and not with it, twice each. */
  broken?: { path: string; name: string };
}

const passedIn = ({ tests }: TrialEvidence) =>
  tests.filter(({ status }) => status === "passed").map(({ name }) => name);

/** Compares test by test, so that one which is red already hides nothing and rules out nothing. */
export async function compareSuite(
  patched: Snapshot,
  patch: Patch,
  { subject }: Session,
  most: number,
): Promise<SuiteResult> {
  const { buggy, meter } = subject;
  const texts = await readTexts(buggy);
  const paths = nearestTests(
    texts,
    patch.files.map(({ path }) => path),
    [],
  );
  const chosen = paths.slice(0, most);
  const result: SuiteResult = { found: paths.length, ran: 0 };
  for (const [index, path] of chosen.entries()) {
    meter.step(`Running ${path} with the patch`, index, chosen.length);
    const on = (snapshot: Snapshot) =>
      runTest(subject, { snapshot, test: { path, content: texts.get(path) ?? "" }, only: [] });
    const lostIn = async (after: TrialEvidence) => {
      const kept = new Set(passedIn(after));
      return passedIn(await on(buggy)).filter((name) => !kept.has(name));
    };
    const after = await on(patched);
    const passed = passedIn(after).length;
    if (passed > 0) result.ran++;
    if (ranToItsEnd(after) && passed > 0 && passed === after.tests.length) continue;
    const lost = await lostIn(after);
    const name = lost.length > 0 ? (await lostIn(await on(patched))).find((each) => lost.includes(each)) : undefined;
    if (name !== undefined) return { ...result, broken: { path, name } };
  }
  return result;
}
