import { type Case, type Origin, ruling, stamp } from "@crossexamine/core";
import { workClaim } from "@crossexamine/examiner";
import type { BrokenCheck } from "@crossexamine/watchdog";

/** Links each check for which the agent was sent back to what this stop found about it. */
export function withFollowUps(cases: Case[], broken: BrokenCheck[], origin: Origin, tree: string | undefined): Case[] {
  const linked = cases.map((each) => {
    const follows = broken.find(({ name }) => name === each.work?.name)?.caseId;
    return follows && each.work ? { ...each, work: { ...each.work, follows } } : each;
  });
  // A `work_done` Case that names no check says that the changes could not be read.
  if (tree === undefined || cases.some(({ claim, work }) => claim.kind === "work_done" && !work)) return linked;
  const undone = broken
    .filter(({ name }) => !cases.some(({ work }) => work?.name === name))
    .map(({ name, caseId }) => ({
      ...stamp(),
      claim: workClaim(name),
      ...ruling("proven", "change_undone", "None of the agent's changes reaches the check any more."),
      evidence: [],
      work: { name, tree, follows: caseId },
      origin,
    }));
  return [...linked, ...undone];
}
