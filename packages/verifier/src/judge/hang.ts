import type { Runs } from "./runs.ts";

/** A check that takes this many times as long as it did is taken to hang. */
export const slowdown = 5;

/** Whether the check met its time limit long after it would have ended without the changes. */
export const outlastsControl = ({ subject, control }: Runs): boolean =>
  subject.ending === "deadline" && control?.ending === "exited" && subject.durationMs >= control.durationMs * slowdown;
