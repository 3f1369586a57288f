import { type Hunt, hasReason } from "@crossexamine/core";
import type { HunterOptions, HuntFailure, Texts } from "@crossexamine/prover";
import { investigate } from "@crossexamine/prover";
import { graftSnapshot, importSnapshot, readSnapshotFile, type Snapshot, type TestFile } from "@crossexamine/verifier";
import type { Session } from "../seat/session.ts";
import { metered, runsOfFlip } from "../shared/trials.ts";
import { causeOf } from "./cause.ts";

/** One search from the start. */
export interface Repeat extends Pick<Hunt, "seat" | "usage"> {
  /** If the seat failed, or its test could not be started, the search does not count. */
  outcome: "proven" | "reproduced" | "silent" | "failed";
  attempts: number;
  failure?: HuntFailure;
  problem?: string;
  found?: { test: TestFile; cause: string; shape: string };
}

export interface Question {
  report: string;
  buggy: Snapshot;
  texts: Texts;
  attempts: number;
}

/** A seat that could read the Case's own test would copy it, and agree with itself. */
export async function withoutTheTest({ original, subject: { test } }: Session): Promise<Snapshot> {
  if ((await readSnapshotFile(original, test.path)) !== test.content) return original;
  return graftSnapshot(original, await importSnapshot(original.repository, []), [test.path]);
}

/** Runs the Detective again, with no memory of other searches. Its Case is not stored. */
export async function repeatWith(
  options: HunterOptions,
  question: Question,
  { subject, hasFix }: Session,
): Promise<Repeat> {
  const { report, buggy, texts, attempts } = question;
  const { meter, settings, opening, fixed } = subject;
  meter.require({ runs: runsOfFlip(subject) });
  const control = metered(meter);
  const { case: decided, failure } = await investigate({
    ...settings,
    ...options,
    ...control,
    report,
    attempts,
    rounds: opening.check.rounds,
    buggy: { snapshot: buggy },
    fixed: hasFix ? { snapshot: fixed } : undefined,
  });
  // A search that was cut short would look like silence.
  control.signal.throwIfAborted();
  const {
    seat = options.seat,
    usage = { calls: 0, inputTokens: 0, outputTokens: 0 },
    attempts: made = [],
  } = decided.hunt ?? {};
  const record = { seat, usage, attempts: made.length };
  if (failure || hasReason(decided, "not_started")) {
    return { ...record, outcome: "failed", failure, problem: decided.reason.message };
  }
  const flip = decided.evidence.findLast((piece) => piece.type === "flip");
  if (!flip) return { ...record, outcome: "silent" };

  const { test } = flip.check;
  const flipped = (decided.failures ?? []).map(({ name }) => name);
  const cause = await causeOf({ ...subject, opening: flip, buggy, test, flipped, supportFiles: [] }, texts);
  const found = { test, cause, shape: subject.editor.parse(test.path, test.content).shape() };
  return { ...record, outcome: decided.verdict === "proven" ? "proven" : "reproduced", found };
}
