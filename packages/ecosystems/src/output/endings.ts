import { ecosystems } from "../catalogue.ts";

/** Whether this tool's last lines say so when any part of its run has failed. */
export const endsWithFailure = (tool: string): boolean =>
  ecosystems().some(({ output }) => output?.endsWithFailure?.includes(tool));

/** Whether the end of a command's output lacks what its program would have added after any failure. */
export const endedWell = (argv: readonly string[], text: string): boolean =>
  ecosystems().some(({ output }) => output?.endedWell?.(argv, text));

/** Whether a command that printed this may have succeeded without running anything. */
export const mayHaveRunNothing = (argv: readonly string[], text: string): boolean =>
  ecosystems().some(({ output }) => output?.mayHaveRunNothing?.(argv, text));
