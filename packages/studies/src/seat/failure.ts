import type { FailureKind, SeatFailure } from "@crossexamine/nominator";

const lasting: FailureKind[] = ["missing", "outdated", "auth", "quota"];

/** Whether asking again, even about something else, is of no use. */
export const endsTheWork = ({ kind }: SeatFailure): boolean => lasting.includes(kind);
