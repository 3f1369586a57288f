import { randomUUID } from "node:crypto";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "@crossexamine/verifier";

/** A smaller lag may be the mere tick of the clock that stamps files. On some file systems a tick is two seconds. */
const tickOf = (stamp: number) => (stamp % 1000 === 0 ? 2000 : 250);

function measure({ gitDir }: Repository): number {
  const probe = join(gitDir, `crossexamine-clock-${randomUUID()}`);
  try {
    const before = Date.now();
    writeFileSync(probe, "");
    const after = Date.now();
    const stamp = Math.floor(statSync(probe).mtimeMs);
    rmSync(probe);
    return stamp > after || stamp < before - tickOf(stamp) ? stamp - before : 0;
  } catch {
    // Nothing can be measured in a repository that is read-only.
    return 0;
  }
}

const leads = new WeakMap<Repository, number>();

/** How many milliseconds the files' clock is ahead of this machine's, as on a network share or a folder of a VM's host. */
export function fileClockLead(repository: Repository): number {
  const lead = leads.get(repository) ?? measure(repository);
  leads.set(repository, lead);
  return lead;
}
