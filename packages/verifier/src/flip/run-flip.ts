import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Change, Evidence, Side, TrialEvidence } from "@crossexamine/core";
import type { Watch } from "../runners/runner.ts";
import { hear } from "./hearing.ts";
import { type FlipRequest, prepareFlip } from "./prepare.ts";
import { laterRounds, sidesOf } from "./rounds.ts";
import { stagesFor } from "./stages.ts";
import { runTrialOn } from "./trial.ts";

type Turn = Pick<TrialEvidence, "side" | "role">;

/** Runners start workers of their own, and more at once gains little. */
const mostAtOnce = 8;

function watchOf({ files, addedNames, removedNames }: Change): Watch {
  const pathsOf = (isCode: boolean) => files.filter(({ kind }) => (kind === "code") === isCode).map(({ path }) => path);
  return { code: pathsOf(true), other: pathsOf(false), names: [...addedNames, ...removedNames].sort() };
}

/** Lots decide which side goes first, so that counting its own runs tells a test nothing. */
function turnsOf(roles: Turn["role"][], sides: Side[]): Turn[] {
  return roles.flatMap((role) => (randomInt(2) ? sides : sides.toReversed()).map((side) => ({ side, role })));
}

/**
 * Runs a test file on both states, and returns the evidence for `judgeFlip`. The whole file runs once; the tests that
 * flip there run again, the sides in turn and on all cores. The first refusal ends the work.
 */
export async function runFlip(request: FlipRequest): Promise<Evidence[]> {
  const { opening, setups } = await prepareFlip(request);
  const { test, runner } = opening.check;
  const trials: TrialEvidence[] = [];
  if (!runner || hear(opening, trials).refusal) return [opening];

  const refused = new AbortController();
  const signal = AbortSignal.any([refused.signal, ...(request.signal ? [request.signal] : [])]);
  const stages = stagesFor(setups, request);

  const take = async ({ side, role }: Turn, only?: string[]) => {
    const { snapshot, disguisedFiles, files: plainFiles } = setups[side];
    const files = role === "disguised" ? disguisedFiles : plainFiles;
    const laid = { files, test: { path: test.path, content: files[test.path] ?? test.content } };
    const watch = role === "observed" ? watchOf(opening.change) : undefined;
    const trial = await runTrialOn(stages[side], {
      ...request,
      ...laid,
      snapshot,
      runner,
      side,
      role,
      only,
      watch,
      signal,
    });
    if (signal.aborted) return;
    trials.push(trial);
    if (hear(opening, trials).refusal) refused.abort();
  };
  const takeAll = async (turns: Turn[], only?: string[]) => {
    const work = async () => {
      for (let turn = turns.shift(); turn && !signal.aborted; turn = turns.shift()) await take(turn, only);
    };
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), mostAtOnce) }, work));
  };

  await takeAll(turnsOf(["survey"], sidesOf(opening)), opening.check.only);
  const { standing } = hear(opening, trials);
  await takeAll(turnsOf(laterRounds(opening, standing.length), sidesOf(opening)), standing);
  request.signal?.throwIfAborted();
  return [opening, ...trials];
}
