import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Evidence, type RunEvidence } from "@crossexamine/core";
import { jsonOf } from "@crossexamine/ecosystems/kit";
import * as z from "zod/mini";
import type { Repository } from "../git/repository.ts";
import { resultsOf } from "../snapshot/prune.ts";
import { withScratch } from "../snapshot/store.ts";

const fileOf = (repository: Repository, key: string) => join(resultsOf(repository), `${key}.json`);

const Stored = z.object({ times: z.optional(z.string()) });

/** With `times`, only a result that was reached with the same file times. */
export function loadResult(repository: Repository, key: string, times?: string): RunEvidence | undefined {
  const stored = jsonOf(fileOf(repository, key));
  const evidence = stored === undefined ? undefined : Evidence.safeParse(stored).data;
  return evidence?.type === "run" && (!times || Stored.parse(stored).times === times) ? evidence : undefined;
}

export async function storeResult(
  repository: Repository,
  key: string,
  evidence: RunEvidence,
  times?: string,
): Promise<void> {
  // The check's variables may be secret, and whoever asks again brings the check along.
  const check = { ...evidence.check, argv: evidence.check.argv.slice(0, 1), env: undefined };
  try {
    await withScratch(repository, (scratch) => {
      writeFileSync(join(scratch, "result"), JSON.stringify({ ...evidence, check, times }));
      mkdirSync(resultsOf(repository), { recursive: true, mode: 0o700 });
      renameSync(join(scratch, "result"), fileOf(repository, key));
    });
  } catch {
    // A full disk costs a later rerun, and must not cost this result.
  }
}
