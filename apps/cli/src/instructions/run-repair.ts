import { InputError } from "@crossexamine/core";
import { applyPatch, type Patch, planRepair, type Repair } from "@crossexamine/instructions";
import { requireUnchanged } from "@crossexamine/instructions/internal";
import type { SeatError } from "@crossexamine/seats";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import { masked } from "../io/masked.ts";
import type { SeatOptions } from "../seat-options.ts";
import type { InstructionPlace } from "./place.ts";
import { unreadableError } from "./unreadable.ts";

interface RepairRequest extends SeatOptions {
  apply?: boolean;
  /** The patch that the user was shown, which is then checked again in place of a new one. */
  previewed?: Patch;
}

/** Throws an `InputError` unless the patch still fits the files and still repairs them. */
export async function checkPreview({ project, selection }: InstructionPlace, patch: Patch): Promise<Repair> {
  await requireUnchanged(project, patch);
  const planned = await planRepair(project, { ...selection, patch });
  const [rejection] = planned.rejected;
  if (!rejection) return planned;
  throw new InputError(
    `The previewed patch no longer holds: ${rejection.reason}`,
    "Run cx fix again to see a new one.",
  );
}

/** Stores its Cases and prints nothing. The diff and the Cases come back with secrets masked. */
export async function runRepair(
  place: InstructionPlace,
  request: RepairRequest,
  control: Control = {},
): Promise<{ repair: Repair; applied: boolean; failure?: SeatError | InputError }> {
  const { project, selection, repository } = place;
  const seat = request.seat === undefined ? undefined : (await import("./seat.ts")).useSeat(request, control);
  const planned = request.previewed
    ? await checkPreview(place, request.previewed)
    : await planRepair(project, { ...selection, ask: seat?.ask });

  const applied = request.apply === true && planned.diff !== "";
  if (applied) await applyPatch(project, planned.patch);

  const cases = store([...planned.fixed, ...planned.remaining], repository);
  const [fixed, remaining] = [cases.slice(0, planned.fixed.length), cases.slice(planned.fixed.length)];
  const diff = masked(planned.diff);
  return {
    repair: { ...planned, diff, fixed, remaining },
    applied,
    failure: seat?.failure() ?? unreadableError(planned.unreadable),
  };
}
