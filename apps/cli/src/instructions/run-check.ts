import { hasReason, InputError } from "@crossexamine/core";
import { type CheckResult, checkInstructions, globalInstructionFiles } from "@crossexamine/instructions";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import type { SeatError } from "@crossexamine/seats";
import { snapshotOfRevision } from "@crossexamine/verifier";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import { requireRepository } from "../place.ts";
import type { SeatOptions } from "../seat-options.ts";
import type { ExecutionOptions } from "./execution.ts";
import { noInstructionFiles, openPlace, type PlaceOptions } from "./place.ts";
import { unreadableError } from "./unreadable.ts";

export interface InstructionCheckRequest extends PlaceOptions, ExecutionOptions, SeatOptions {
  dir?: string;
  execute?: boolean;
  includeGlobal?: boolean;
  since?: string;
}

const namedFiles = 4;
const shallowNote =
  "This clone is shallow, and its history would show more of what is stale. Run `git fetch --unshallow`, or set `fetch-depth: 0` on GitHub.";

function reportOf(
  { files, cases, alreadyStale, unreadable, isShallow }: CheckResult,
  since: string | undefined,
): Report {
  const leftOut = unreadable.map(({ message }) => `Not checked: ${message}.`);
  if (files.length === 0) return buildReport([], { notes: leftOut.length > 0 ? leftOut : [noInstructionFiles] });
  const more = files.length > namedFiles ? ` and ${files.length - namedFiles} more` : "";
  const unrun = cases.filter((each) => hasReason(each, "not_executed")).length;
  const isRepairable = cases.some(({ evidence }) =>
    evidence.some((each) => each.type === "lookup" && each.replacement),
  );
  const notes = [
    ...leftOut,
    ...(alreadyStale > 0 ? [`Left out: ${plural(alreadyStale, "objection")} that already held at ${since}.`] : []),
    ...(unrun > 0 ? [`${plural(unrun, "command")} went unchecked; --execute runs those that are safe.`] : []),
    ...(isShallow ? [shallowNote] : []),
    ...(isRepairable ? ["cx fix shows repairs for some of this."] : []),
  ];
  return buildReport(cases, { title: `Instructions in ${files.slice(0, namedFiles).join(", ")}${more}`, notes });
}

export function checkPermissions({ allowNetwork, execute }: InstructionCheckRequest): void {
  if (allowNetwork && !execute) {
    throw new InputError("--allow-network has no effect unless commands are run", "Add --execute.");
  }
}

/** Stores its Cases and prints nothing. What was found before a seat failed is still reported. */
export async function runInstructionCheck(
  request: InstructionCheckRequest,
  control: Control = {},
): Promise<{ report: Report; failure?: SeatError | InputError }> {
  checkPermissions(request);
  // Seats and sandboxes are loaded only when they are asked for, which keeps the plain check quick.
  const seat = request.seat === undefined ? undefined : (await import("./seat.ts")).useSeat(request, control);
  const place = await openPlace(request.dir, request);
  const since =
    request.since === undefined ? undefined : await snapshotOfRevision(requireRepository(place), request.since);
  const execution = request.execute
    ? { ...(await (await import("./execution.ts")).prepareExecution(requireRepository(place), request)), ...control }
    : undefined;
  const globalFiles = request.includeGlobal ? globalInstructionFiles(process.env) : [];

  const result = await checkInstructions(place.project, {
    ...place.selection,
    globalFiles,
    since,
    execution,
    ask: seat?.ask,
  });
  const cases = store(result.cases, place.repository);
  return {
    report: reportOf({ ...result, cases }, request.since),
    failure: seat?.failure() ?? unreadableError(result.unreadable),
  };
}
