import { statesOf } from "@crossexamine/ledger/bundle";
import type { ReviewedCase } from "@crossexamine/prover";
import { type Rerun, rerunCase, type States } from "@crossexamine/prover";
import { settingsFor } from "@crossexamine/supervisor/trust";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import { findPlace, type Place } from "../place.ts";
import { reviewCases } from "./find-case.ts";
import { rerunSettings } from "./rerun-settings.ts";
import { type SourceOptions, withStates } from "./sources.ts";

export interface ReplayRequest extends SourceOptions {
  rerun?: boolean;
  timeout?: number;
}

export type Replay = ReviewedCase & { rerun?: Rerun };

function gapIn(states: States): string | undefined {
  const standsIn = [...states].some(([tree, snapshot]) => snapshot.tree !== tree);
  return standsIn ? "a commit with other files stood in for an expired snapshot" : undefined;
}

async function runAgain(
  { stored, foreign }: ReviewedCase,
  place: Place,
  options: ReplayRequest,
  control: Control,
): Promise<Rerun> {
  const local = (options.buggyDir ?? options.fixedDir) === undefined ? place.repository : undefined;
  return withStates(stored, place, options, async (states) => {
    // Neither the settings nor the ledger of the repository at hand have anything to do with a remote one's Case.
    const isRemote = [...states.values()].some((state) => state.repository.remote);
    const repository = isRemote ? undefined : local;
    const settings = await settingsFor(repository);
    const request = { ...rerunSettings(stored, settings, options.timeout, repository), ...control, foreign };
    const rerun = await rerunCase(stored, { ...request, states, gap: gapIn(states) });
    const [kept = rerun.case] = store([rerun.case], repository);
    return { ...rerun, case: kept };
  });
}

/** Judges the Cases again and, if asked, runs them again and stores the new ones. It prints nothing. */
export async function runReplay(name: string, options: ReplayRequest, control: Control = {}): Promise<Replay[]> {
  const place = await findPlace(options.repo);
  const reviewed = reviewCases(name, place);
  // Among several Cases, those that ran nothing are passed over; if none ran anything, that is the user's error.
  const anyRan = reviewed.some(({ stored }) => statesOf(stored).length > 0);
  const replays: Replay[] = [];
  for (const each of reviewed) {
    const wanted = options.rerun && each.review.status !== "differs" && (!anyRan || statesOf(each.stored).length > 0);
    replays.push({ ...each, rerun: wanted ? await runAgain(each, place, options, control) : undefined });
  }
  return replays;
}
