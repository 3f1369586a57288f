import { checkInstructions, mayHaveDrifted, openProject } from "@crossexamine/instructions";
import type { Snapshot } from "@crossexamine/verifier";

import { registerUserEcosystems } from "../plugins/ecosystems.ts";
import { store } from "../store.ts";
import type { Supervision } from "../supervision.ts";

const shownLines = 3;

/** Gives one notice for each instruction that held in the earlier state and is refuted now. */
export async function staleInstructions(
  since: Snapshot,
  now: Snapshot,
  supervision: Supervision,
  signal: AbortSignal,
): Promise<string[]> {
  // The hook loads this file as a separate bundle, which has its own list of ecosystems.
  await registerUserEcosystems();
  if (!(await mayHaveDrifted(since, now))) return [];
  const { repository } = now;
  const project = await openProject(repository, signal);
  const { cases } = await checkInstructions(project, { since, via: "hook" });
  const refuted = cases.filter(({ verdict }) => verdict === "refuted");
  if (refuted.length === 0) return [];

  const notices = store(refuted, repository, supervision)
    .slice(0, shownLines)
    .map(({ claim: { source }, reason }) => `${source?.file}:${source?.line} has gone stale. ${reason.message}`);
  const more = refuted.length > shownLines ? `And ${refuted.length - shownLines} more. ` : "";
  return [...notices, `${more}cx check lists stale instructions, and cx fix repairs some.`];
}
