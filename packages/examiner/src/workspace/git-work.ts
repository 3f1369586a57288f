import { once } from "@crossexamine/core/internal";
import type { Repository } from "@crossexamine/verifier";
import type { Action } from "../record/actions.ts";
import { combining, type GitStep, gitStepOf, resolves } from "./git-steps.ts";
import { type Picked, pickedBy } from "./picks.ts";

/** What the turn had git put into the working tree. */
export interface GitWork {
  steps: GitStep[];
  /** The step, if git brought in nothing else. */
  sole: GitStep | undefined;
  /** The two commits whose difference that step applied. */
  picked(): Promise<Picked | undefined>;
}

/** A new branch at the commit that is checked out changes no file. */
const onlyBranches = ({ subcommand, args }: GitStep) =>
  (subcommand === "checkout" || subcommand === "switch") &&
  args.some((arg) => /^-q?[bBcC]$/.test(arg)) &&
  args.filter((arg) => !arg.startsWith("-")).length === 1;

/** The steps, less each that was aborted, with those that worked on its conflicts. */
function withoutAborted(steps: GitStep[]): GitStep[] {
  const kept: GitStep[] = [];
  for (const step of steps) {
    const start = kept.findLastIndex((each) => !resolves(each));
    const isAbort = step.args.includes("--abort") && !/^(?:fatal|error):/m.test(step.event.output);
    if (isAbort && combining.includes(kept[start]?.subcommand ?? "")) kept.length = start;
    else kept.push(step);
  }
  return kept;
}

export function readGitWork(actions: Action[], repository: Repository, startedAt: string | undefined): GitWork {
  const steps = withoutAborted(actions.flatMap(gitStepOf));
  const [first, ...others] = steps.filter((step) => !resolves(step) && !onlyBranches(step));
  const sole = others.length === 0 ? first : undefined;
  return { steps, sole, picked: once(async () => sole && pickedBy(sole, repository, startedAt)) };
}
