// These compare the code with an earlier state. Few turns start with that, so the hook loads them from a bundle of their own.
import type { Case } from "@crossexamine/core";
import { stillStanding } from "@crossexamine/examiner";
import type { Snapshot } from "@crossexamine/verifier";
import { registerUserEcosystems } from "./plugins/ecosystems.ts";

export { staleInstructions } from "./drift/stale-instructions.ts";

/** Those of a second seat's Cases that the changes since then have not outdated. */
export async function casesStillStanding(cases: Case[], then: Snapshot, now: Snapshot): Promise<Case[]> {
  await registerUserEcosystems();
  const standing: Case[] = [];
  for (const found of cases) standing.push(...[(await stillStanding(found, then, now)) ?? []].flat());
  return standing;
}
