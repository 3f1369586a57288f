import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Evidence, type RunEvidence } from "@crossexamine/core";
import { jsonOf } from "@crossexamine/ecosystems/kit";
import { fileNameFor, tryLock, waitFor } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import type { Repository } from "../git/repository.ts";
import { resultsOf } from "../snapshot/prune.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { withScratch } from "../snapshot/store.ts";
import { wereEditedAfter } from "./installed.ts";

const fileOf = (repository: Repository, key: string) => join(resultsOf(repository), `${key}.json`);

/** What must be the same, beside its key, for a result to stand in. */
const Conditions = z.object({
  times: z.optional(z.string()),
  occasion: z.optional(z.string()),
  /** It serves other occasions too. */
  lasts: z.optional(z.boolean()),
});
type Conditions = z.infer<typeof Conditions>;

/** With `times`, only a result that was reached with the same file times. */
export async function loadResult(
  repository: Repository,
  key: string,
  now: Conditions & { dependencies: Carried[]; signal?: AbortSignal },
): Promise<RunEvidence | undefined> {
  const file = fileOf(repository, key);
  const stored = jsonOf(file);
  const evidence = stored === undefined ? undefined : Evidence.safeParse(stored).data;
  if (evidence?.type !== "run") return undefined;
  const { times, occasion, lasts } = Conditions.parse(stored);
  if (now.times && times !== now.times) return undefined;
  if (occasion !== undefined && occasion === now.occasion) return evidence;
  return lasts && !(await wereEditedAfter(file, now.dependencies, now.signal)) ? evidence : undefined;
}

/** Does the work once nobody else is making the run of this key, whose result may then be stored. */
export async function whenNotRunning<T>(
  { repository, key, signal }: { repository: Repository; key: string; signal?: AbortSignal },
  work: () => Promise<T>,
): Promise<T> {
  const release = await waitFor(() => tryLock(fileNameFor(fileOf(repository, key)), resultsOf(repository)), signal);
  return work().finally(release);
}

export async function storeResult(
  repository: Repository,
  key: string,
  evidence: RunEvidence,
  conditions: Conditions,
): Promise<void> {
  // The check's variables may be secret, and whoever asks again brings the check along.
  const check = { ...evidence.check, argv: evidence.check.argv.slice(0, 1), env: undefined };
  try {
    await withScratch(repository, (scratch) => {
      writeFileSync(join(scratch, "result"), JSON.stringify({ ...evidence, check, ...conditions }));
      mkdirSync(resultsOf(repository), { recursive: true, mode: 0o700 });
      renameSync(join(scratch, "result"), fileOf(repository, key));
    });
  } catch {
    // A full disk costs a later rerun, and must not cost this result.
  }
}
