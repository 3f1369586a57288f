import type { Turn } from "@crossexamine/slicer";
import type { Repository } from "@crossexamine/verifier";
import { changedAfter } from "./changed-after.ts";
import { locateWork } from "./locate-work.ts";

/** The working tree that a turn's claims may be held against, or why there is none. */
export type TreeChoice = { repository: Repository } | { repository?: undefined; whyNot: string };

function endOf({ endedAt }: Turn, writtenAt: Date): number {
  if (endedAt === undefined) return writtenAt.getTime();
  const end = Date.parse(endedAt);
  // A time in whole seconds may stand for any moment within that second.
  return end % 1000 === 0 ? end + 999 : end;
}

/**
 * Finds the working tree that a finished turn left behind, provided that nothing has changed it since.
 * `writtenAt` is the transcript's own time, which stands in where the turn records none.
 */
export async function chooseTree(turn: Turn, given: Repository | undefined, writtenAt: Date): Promise<TreeChoice> {
  const repository = given && (await locateWork(turn, given));
  if (!repository) return { whyNot: `the turn's repository${turn.cwd ? ` (${turn.cwd})` : ""} is not here` };
  const change = await changedAfter(repository, endOf(turn, writtenAt));
  return change === undefined ? { repository } : { whyNot: `the tree has changed since the turn ended (${change})` };
}
