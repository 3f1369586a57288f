// These compare the code with an earlier state. Few turns start with that, so the hook loads them from a bundle of their own.
import { type Case, ruling } from "@crossexamine/core";
import { isStillBroken, stillStanding } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import type { Snapshot } from "@crossexamine/verifier";
import { registerUserEcosystems } from "./plugins/ecosystems.ts";
import { unattendedWorkspace } from "./unattended.ts";

export { staleInstructions } from "./drift/stale-instructions.ts";

interface Present {
  now: Snapshot;
  settings: Settings;
  signal?: AbortSignal;
}

/** A check that broke is run again, since most changes do not repair it. */
async function afterRerun(found: Case, { now, settings, signal }: Present): Promise<Case | undefined> {
  const workspace = unattendedWorkspace({ repository: now.repository }, settings);
  const isBroken = await isStillBroken(found, { ...workspace, snapshot: now }, signal);
  if (isBroken !== undefined) return isBroken ? found : undefined;
  return { ...found, ...ruling("warning", "tree_changed", `${found.reason.message} The code has changed since.`) };
}

const isBrokenCheck = ({ verdict, suggestion, failures }: Case) => verdict === "refuted" && !suggestion && failures;

/** Those of the Cases about the code as it was `then` that the changes since have not outdated. */
export async function casesStillStanding(cases: Case[], then: Snapshot, present: Present): Promise<Case[]> {
  await registerUserEcosystems();
  const standing: Case[] = [];
  for (const found of cases) {
    const needsRun = then.tree !== present.now.tree && isBrokenCheck(found);
    const left = await (needsRun ? afterRerun(found, present) : stillStanding(found, then, present.now));
    if (left) standing.push(left);
  }
  return standing;
}
