import { type Evidence, InputError } from "@crossexamine/core";

import { judgeFlip, readSnapshotFile, runFlip } from "@crossexamine/verifier";
import { openSandbox } from "../checks/runner.ts";
import { type Conclusion, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { filesSeenFailing, mayInvolveTests, readTurnTests, type TurnTests } from "./turn-tests.ts";

/** The turn's tests, held against the state in which it began. */
export interface Flips {
  tests?: TurnTests;
  /** One for each file that was tried, in order; a proof ends the list. Never empty. */
  conclusions: [Conclusion, ...Conclusion[]];
}

const mostFiles = 3;

function conclusionOfFlip(evidence: Evidence[]): Conclusion {
  const { verdict, reason, gates, failures } = judgeFlip(evidence);
  return { verdict, reason, evidence, gates, ...(failures.length > 0 && { failures }) };
}

async function flipEach(paths: string[], { baseline }: TurnTests, inquiry: LiveInquiry): Promise<Conclusion[]> {
  const { tree, signal, onProgress } = inquiry;
  const sandbox = await openSandbox(inquiry);
  if ("verdict" in sandbox) return [sandbox];
  const stopped = silent("cancelled", "The tests were stopped before they finished.");
  if (inquiry.storedOnly || tree.run.storedOnly) return [stopped];

  const fixed = await tree.snapshot();
  const conclusions: Conclusion[] = [];
  try {
    for (const path of paths.slice(0, mostFiles)) {
      const test = { path, content: (await readSnapshotFile(fixed, path)) ?? "" };
      const request = { buggy: baseline, fixed, test, sandbox, rounds: tree.flipRounds, signal, onProgress };
      conclusions.push(conclusionOfFlip(await runFlip({ ...request, ...tree.run })));
      if (conclusions.at(-1)?.verdict === "proven") break;
    }
  } catch (error) {
    if (error instanceof InputError) return [...conclusions, silent("not_started", error.message)];
    if (!signal?.aborted) throw error;
    conclusions.push(stopped);
  }
  return conclusions;
}

async function runFlips(inquiry: LiveInquiry): Promise<Flips> {
  const noTest = silent("no_test", "The turn has no new or failing test that could show a fix.");
  const tests = mayInvolveTests(inquiry) ? await readTurnTests(inquiry) : undefined;
  if (!tests) return { conclusions: [noTest] };
  if (!tests.changesProduct) {
    return { tests, conclusions: [silent("no_fix_in_turn", "The turn changed no code that a test could tell apart.")] };
  }
  const paths = [...new Set([...tests.written.map(({ path }) => path), ...(await filesSeenFailing(inquiry))])];
  const [first = noTest, ...more] = paths.length === 0 ? [] : await flipEach(paths, tests, inquiry);
  return { tests, conclusions: [first, ...more] };
}

const known = new WeakMap<LiveInquiry["tree"], Promise<Flips>>();

/** All of a message's claims share one set of runs. */
export function flipsOf(inquiry: LiveInquiry): Promise<Flips> {
  const flips = known.get(inquiry.tree) ?? runFlips(inquiry);
  known.set(inquiry.tree, flips);
  return flips;
}

export const proofAmong = ({ conclusions }: Flips): Conclusion | undefined =>
  conclusions.find(({ verdict }) => verdict === "proven");
