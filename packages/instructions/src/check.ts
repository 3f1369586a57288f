import type { Case, InputError } from "@crossexamine/core";
import type { Snapshot } from "@crossexamine/verifier";
import { caseOf } from "./cases.ts";
import type { Selection } from "./discovery/discover.ts";
import { type Execution, execute } from "./execute/execute.ts";
import { inLightOfEarlier, isObjection, newObjections, survey } from "./findings.ts";
import { projectAt } from "./project/open.ts";
import type { Project } from "./project/project.ts";
import type { Ask } from "./seat/ask.ts";
import { seatCandidates } from "./seat/candidates.ts";
import type { CheckedMention } from "./validators/assessment.ts";

export interface CheckOptions extends Selection {
  /** Leave out what was already stale in this earlier state. */
  since?: Snapshot;
  /** Also run the documented commands. */
  execution?: Execution;
  /** A seat that nominates more statements to check. */
  ask?: Ask;
  /** For each Case's origin. Default: "check". */
  via?: string;
}

export interface CheckResult {
  /** The instruction files that were read. */
  files: string[];
  /** One error for each instruction file that was left out because it is too large or is not text. */
  unreadable: InputError[];
  cases: Case[];
  /** How many objections `since` left out. */
  alreadyStale: number;
  /** Whether git lacks the older commits, which could show more to be stale. */
  isShallow: boolean;
}

/** The same findings for the earlier state. Only the commands that fail today are run there. */
async function findingsAt(
  snapshot: Snapshot,
  project: Project,
  today: readonly CheckedMention[],
  options: CheckOptions,
) {
  const earlier = await projectAt(project, snapshot);
  const objections = today.filter(isObjection);
  const { findings } = await survey(earlier, options, async ({ path, document }) => {
    // A seat's candidates are carried back to the lines that were already there.
    const carried = options.ask ? objections.filter(({ file }) => file.path === path) : [];
    return carried.flatMap(({ file, mention }) => {
      const line = document.lines.indexOf(file.document.lines[mention.line - 1] ?? "") + 1;
      return line > 0 ? [{ ...mention, line }] : [];
    });
  });
  const failing = new Set(objections.map(({ mention }) => mention.subject));
  const relevant = findings.filter(({ mention }) => mention.kind !== "command_runs" || failing.has(mention.subject));
  return options.execution ? execute(relevant, earlier, { ...options.execution, snapshot }) : relevant;
}

/** One Case for each statement in the project's instruction files. */
export async function checkInstructions(project: Project, options: CheckOptions = {}): Promise<CheckResult> {
  const { since, execution, ask, via = "check" } = options;
  const { files, unreadable, findings: unrun } = await survey(project, options, ask && seatCandidates(ask, project));
  const today = execution ? await execute(unrun, project, execution) : unrun;
  const mayBeNew = today.some((finding) => isObjection(finding) || finding.outcome.ifOnceTrue);
  const earlier = since && mayBeNew ? await findingsAt(since, project, today, options) : [];
  const findings = inLightOfEarlier(earlier, today);

  const old = new Set(findings.filter(isObjection));
  for (const fresh of newObjections(earlier, findings)) old.delete(fresh);
  return {
    files: files.map(({ path }) => path),
    unreadable,
    cases: findings.filter((finding) => !old.has(finding)).map((finding) => caseOf(finding, via)),
    alreadyStale: old.size,
    isShallow: project.history.isShallow,
  };
}
