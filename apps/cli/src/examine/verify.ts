import { InputError } from "@crossexamine/core";
import { examine } from "@crossexamine/examiner";
import { buildReport, type Report } from "@crossexamine/report";
import { settingsSince } from "@crossexamine/supervisor/trust";
import { pruneSnapshots, type Repository, type Snapshot, snapshotOfRevision } from "@crossexamine/verifier";
import { reapTempDirs } from "@crossexamine/watchdog";
import type { Control } from "../control.ts";
import { type Place, requireRepository } from "../place.ts";
import { typedWorkspace } from "../sandbox.ts";
import type { ExamineOptions } from "./options.ts";
import { store } from "./store.ts";

export type VerifyOptions = Pick<
  ExamineOptions,
  "repo" | "since" | "timeout" | "via" | "json" | "report" | "strict"
> & { whole?: boolean };

async function baselineOf(repository: Repository, since = "HEAD"): Promise<Snapshot> {
  return snapshotOfRevision(repository, since).catch((error: unknown) => {
    if (since !== "HEAD" || !(error instanceof InputError)) throw error;
    throw new InputError(`${repository.root} has no commit to compare the changes with`, "Make the first commit.");
  });
}

/** Runs every check that the changes since a revision reach. */
export async function verifyChanges(place: Place, options: VerifyOptions, control: Control = {}): Promise<Report> {
  const { since = "HEAD", via = "verify" } = options;
  const repository = requireRepository(place);
  const baseline = await baselineOf(repository, since);
  const settings = await settingsSince(baseline);
  const timeoutSeconds = options.timeout ?? settings.timeoutSeconds;
  const workspace = { ...typedWorkspace(repository, { ...settings, timeoutSeconds }), baseline };

  await reapTempDirs();
  const cases = store(
    await examine({ message: "", origin: { via } }, { workspace, work: { whole: options.whole }, ...control }),
    repository,
  );
  await pruneSnapshots(repository);
  const notes = cases.length === 0 ? [`Nothing but prose has changed since ${since}, so no check was run.`] : [];
  return buildReport(cases, { title: `The changes since ${since}`, notes });
}
