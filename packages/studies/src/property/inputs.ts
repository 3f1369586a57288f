import type { TestFile } from "@crossexamine/verifier";
import { findTargets, type Target } from "../mutants/targets.ts";
import { applyEdits } from "../shared/edits.ts";
import { allPass } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";
import { runTest } from "../shared/trials.ts";

/** Puts a probe at the start of each fixed function, which prints a digest of its arguments. */
const probed = ({ path, text, code, functions }: Target): [string, string] => [
  path,
  applyEdits(text, code.inputProbes(functions.map(({ lines }) => lines))),
];

/** Lists a digest of each distinct input with which some tests call the fixed functions, as far as those can be seen. */
export type InputReader = (test: TestFile, names: string[]) => Promise<string[]>;

export async function inputReader(subject: EditableSubject): Promise<InputReader> {
  const files = Object.fromEntries((await findTargets(subject)).map(probed));
  return async (test, only) => {
    const trial = await runTest(subject, { snapshot: subject.fixed, test, only, files });
    return allPass(trial, only) ? [...new Set(trial.output.match(/cx-input<\d+>/g))].sort() : [];
  };
}
