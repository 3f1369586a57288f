import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Change, FlipEvidence, Side, TrialEvidence } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import type { Watch } from "@crossexamine/ecosystems";
import type { Carried } from "../snapshot/snapshot.ts";
import { withScratch } from "../snapshot/store.ts";
import type { Both } from "./change.ts";
import type { Prepared } from "./prepare.ts";
import { laterRounds, sidesOf } from "./rounds.ts";
import { stagesFor } from "./stages.ts";
import { applyGates } from "./standing.ts";
import { runTrialOn, type Stage, type TrialSettings } from "./trial.ts";

export type Attempt = [FlipEvidence, ...TrialEvidence[]];

type Turn = Pick<TrialEvidence, "side" | "role">;

/** Runners start workers of their own, and more at once gains little. */
const mostAtOnce = 8;

function watchOf({ files, addedNames, removedNames }: Change): Watch {
  const pathsOf = (...kinds: string[]) => files.filter(({ kind }) => kinds.includes(kind)).map(({ path }) => path);
  return {
    code: pathsOf("code"),
    other: pathsOf("data", "inert"),
    data: pathsOf("data"),
    names: [...addedNames, ...removedNames].sort(),
  };
}

/** Chance decides which side goes first, so that counting its own runs tells a test nothing. */
function turnsOf(roles: Turn["role"][], sides: Side[], random = () => randomInt(2) / 2): Turn[] {
  return roles.flatMap((role) => (random() < 0.5 ? sides : sides.toReversed()).map((side) => ({ side, role })));
}

async function runOnStages(
  { opening, setups }: Prepared,
  settings: TrialSettings,
  stages: Both<Stage>,
): Promise<Attempt> {
  const { test, runner } = opening.check;
  const trials: TrialEvidence[] = [];
  if (!runner || applyGates(opening, trials).refusal) return [opening];

  const refused = new AbortController();
  const signal = anySignal(refused.signal, settings.signal);

  const take = async (turn: Turn, only?: string[]) => {
    const { snapshot, ...setup } = setups[turn.side];
    const files = turn.role === "disguised" ? setup.disguisedFiles : setup.files;
    const laid = { snapshot, files, test: { path: test.path, content: files[test.path] ?? test.content } };
    const watch = turn.role === "observed" ? watchOf(opening.change) : undefined;
    const trial = await runTrialOn(stages[turn.side], { ...settings, ...turn, ...laid, runner, only, watch, signal });
    if (signal.aborted) return;
    trials.push(trial);
    if (applyGates(opening, trials).refusal) refused.abort();
  };
  const takeAll = async (turns: Turn[], only?: string[]) => {
    const work = async () => {
      for (let turn = turns.shift(); turn && !signal.aborted; turn = turns.shift()) await take(turn, only);
    };
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), mostAtOnce) }, work));
  };

  await takeAll(turnsOf(["survey"], sidesOf(opening), settings.random), opening.check.only);
  const { standing } = applyGates(opening, trials);
  await takeAll(turnsOf(laterRounds(opening, standing.length), sidesOf(opening), settings.random), standing);
  settings.signal?.throwIfAborted();
  return [opening, ...trials];
}

/** One attempt at a proof: the survey and every later round, until a gate refuses. */
export function runRounds(prepared: Prepared, settings: TrialSettings, built?: Both<Carried[]>): Promise<Attempt> {
  const { setups } = prepared;
  return withScratch(setups.buggy.snapshot.repository, (scratch) =>
    runOnStages(prepared, settings, stagesFor(setups, settings, { scratch, built })),
  );
}
