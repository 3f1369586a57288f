import type { NominationRequest } from "@crossexamine/nominator";

/** Puts a question to a seat. Undefined if the seat failed, which is for the caller to report. */
export type Ask = <Data>(request: NominationRequest<Data>) => Promise<Data | undefined>;

export const numbered = (lines: readonly string[], first = 1): string =>
  lines.map((line, index) => `${first + index}: ${line}`).join("\n");
