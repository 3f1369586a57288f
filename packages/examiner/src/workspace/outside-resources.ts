import { reachesOutside } from "@crossexamine/ecosystems";

/** The first line that reaches for what a sandbox withholds. The lack of that can look like any failed assertion. */
export const lineReachingOutside = (lines: readonly string[]): string | undefined =>
  lines.find(reachesOutside)?.trim().slice(0, 200);
