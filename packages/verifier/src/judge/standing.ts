import { type Failure, type KnownRuling, type ReasonFor, ruling } from "@crossexamine/core";

/** A run that would help to settle a failure. */
export interface Wanted {
  role: "repeat" | "control";
  /** It is narrowed to the failing test. */
  alone: boolean;
  rounds: number;
  withStandIns?: boolean;
  /** No other failing test may share the run. */
  isApart?: boolean;
  /** This many rounds without the changes will be wanted next, and may be made at the same time. */
  controlRounds?: number;
}

/** What the runs so far say about one failure. */
export interface Standing extends KnownRuling {
  wanted?: Wanted;
}

export interface CheckRuling extends KnownRuling {
  /** The failures that the ruling rests on. */
  failures: Failure[];
}

export const doubt = (code: ReasonFor<"warning">, message: string): Standing => ruling("warning", code, message);

export const lacking = (sign: string): Standing =>
  doubt("missing_resource", `The check fails, but it may need something that the sandbox lacks: ${sign}`);

export const uncontrolled = doubt(
  "uncontrolled_failure",
  "The check fails, but the control run says nothing about this failure.",
);

export const failedBefore = doubt(
  "failed_before",
  "The check fails in the same way without the changes, so the sandbox may be the cause.",
);

export const flaky = doubt(
  "not_repeated",
  "The check failed, but not every time, or sometimes without the changes too.",
);

export const unfinished = doubt(
  "not_repeated",
  "The check failed, but was not run often enough to rule out a flaky test.",
);

export const hangs = doubt("new_hang", "A test runs out of time with the changes, and passes without them.");

export const wanting = (wanted: Wanted): Standing => ({ ...unfinished, wanted });
