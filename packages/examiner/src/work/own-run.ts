import { checkKinds } from "@crossexamine/core";
import { type ProjectFiles, recogniseCheck } from "@crossexamine/ecosystems";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { callsOf, gapsOf, inFull } from "@crossexamine/ecosystems/coverage";
import { changedPathsOf, doubtAboutGreen } from "../checks/doubt-record.ts";
import { changedSince } from "../checks/since-run.ts";
import { type Conclusion, proven } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { checkRuns, type RecordedRun, runEvidence } from "../record/check-runs.ts";

/** The programs that must succeed for a command to succeed, whichever task or launcher leads to them. */
async function programsOf(command: Parameters<typeof callsOf>[0], project: ProjectFiles): Promise<string[]> {
  const calls = (await callsOf(command, project)).filter(({ isOptional }) => !isOptional);
  return calls.map(({ words, cwd, env = {} }) => JSON.stringify([words, cwd, env]));
}

const hasVariables = ({ env = {} }: { env?: Record<string, string> }) => Object.keys(env).length > 0;

/** A variable, also one that is handed to a task, may have made the run another. */
const isPlainCall = ({ step, invocation }: RecordedRun) =>
  step.literal &&
  !hasVariables(step) &&
  invocation.subset.length === 0 &&
  !step.argv.some((word) => /^\w+=/.test(word));

/** The conclusion if the agent has itself run the whole check on the code as it is now, and it passed. */
export async function byOwnRun(
  { check, rewrites }: ProjectCheck,
  inquiry: LiveInquiry,
): Promise<Conclusion | undefined> {
  const { actions, turn, tree } = inquiry;
  const kind = checkKinds.find((each) => each === check.kind);
  if (!kind || !turn || turn.damaged || rewrites || hasVariables(check) || !tree.onDisk) return undefined;
  const run = checkRuns(actions, kind, turn.cwd, ({ argv }) => recogniseCheck(argv)).at(-1);
  const cwd = run?.step.cwd && tree.relative(run.step.cwd);
  if (!run || !cwd || run.outcome !== "passed" || run.stale || !isPlainCall(run)) return undefined;

  const project = await tree.files();
  const green = { argv: run.step.argv, cwd, kind, output: run.event.output };
  const [wanted, made] = [await programsOf(await inFull(check, project), project), await programsOf(green, project)];
  if (wanted.length === 0 || !wanted.every((program) => made.includes(program))) return undefined;
  if ((await changedSince(run, inquiry)) !== false || (await doubtAboutGreen(run, { kind }, inquiry))) return undefined;
  if ((await gapsOf(green, project, await changedPathsOf(inquiry))).some(({ isTotal }) => isTotal)) return undefined;
  return proven("record_passed", "The agent's own run passed, and nothing changed after it.", [runEvidence(run, kind)]);
}
