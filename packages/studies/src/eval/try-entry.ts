import { type Case, hasReason, InputError, messageOf } from "@crossexamine/core";
import type { Nominator } from "@crossexamine/nominator";
import type { HunterOptions, HuntFailure, Intake, State } from "@crossexamine/prover";
import type { TrialSettings } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import { checkBaseline } from "./baseline.ts";
import { type Catch, hunts } from "./hunts.ts";
import type { ManifestEntry } from "./manifest.ts";
import type { EntryResult, EvalMode } from "./result.ts";

/** An entry's repository, ready for code that a model wrote. */
export interface Venue extends Pick<Intake, "state"> {
  settings: TrialSettings;
  keep(cases: Case[]): void;
}

export interface Conditions extends Pick<HunterOptions, "seat" | "secrets"> {
  mode: EvalMode;
  /** How many tests the seat may write for a report, or for a suspicion. */
  attempts?: number;
  rounds?: number;
  /** Called for each entry, so that each has an allowance of its own. */
  nominator(): Nominator;
  /** What it throws leaves the entry `not_set_up`. */
  withVenue(entry: ManifestEntry, signal: AbortSignal, work: (venue: Venue) => Promise<void>): Promise<void>;
}

export const untried = ({ id, repo }: ManifestEntry): EntryResult => ({
  id,
  repo,
  outcome: "stopped",
  caseIds: [],
  attempts: [],
  seconds: 0,
  huntSeconds: 0,
  usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
});

const secondsSince = (start: number) => Math.round((Date.now() - start) / 100) / 10;

async function messageOfFix({ snapshot, commit }: State): Promise<string> {
  const log =
    commit === undefined ? undefined : await git(snapshot.repository, ["log", "-1", "--format=%B", commit, "--"]);
  if (log?.ok && log.stdout.trim()) return log.stdout.trim();
  throw new InputError("The entry has no report, and its fix no commit message", "Give it a report.");
}

function outcomeOf({ cases, failure }: Catch, wasStopped: boolean): Pick<EntryResult, "outcome" | "reason"> {
  if (cases.some(({ verdict }) => verdict === "proven")) return { outcome: "proven" };
  if (wasStopped) return { outcome: "stopped" };
  if (failure) return { outcome: "seat_failed", reason: failure.message };
  const unstarted = cases.find((each) => hasReason(each, "not_started"));
  if (unstarted) return { outcome: "not_set_up", reason: unstarted.reason.message };
  return { outcome: "missed", reason: cases[0]?.reason.code ?? "no_suspicion" };
}

function recordOf({ cases, usage }: Catch): Partial<EntryResult> {
  const attempts = cases.flatMap(({ hunt }) => hunt?.attempts ?? []);
  return {
    ...(usage && { usage }),
    model: usage?.outputTokens ? cases[0]?.hunt?.seat.model : undefined,
    caseIds: cases.map(({ id }) => id),
    attempts: attempts.map(({ outcome, reason }) => (outcome === "admitted" ? outcome : reason.code)),
  };
}

/** One entry's fault never ends the run. */
export async function tryEntry(
  entry: ManifestEntry,
  conditions: Conditions & { signal: AbortSignal; step(text: string): void },
): Promise<{ result: EntryResult; failure?: HuntFailure }> {
  const { mode, seat, secrets, attempts, rounds, signal, step } = conditions;
  const [result, start] = [untried(entry), Date.now()];
  let failure: HuntFailure | undefined;

  async function work({ state, settings: own, keep }: Venue): Promise<void> {
    const settings = { ...own, env: entry.env, signal, onProgress: undefined };
    const [buggy, fixed] = [await state(entry.buggy), await state(entry.fixed)];
    const report = mode === "detective" ? (entry.report ?? (await messageOfFix(fixed))) : "";
    step("running the project's own tests");
    const pair = { ...settings, buggy: buggy.snapshot, fixed: fixed.snapshot };
    const { ownTest, obstacle } = await checkBaseline(entry, pair);
    signal.throwIfAborted();
    Object.assign(result, { ownTest, isolation: settings.sandbox.isolation, ...obstacle });
    if (obstacle) return;

    step(`asking ${seat.name}`);
    const [huntStart, nominator] = [Date.now(), conditions.nominator()];
    const caught = await hunts[mode]({
      ...settings,
      buggy,
      fixed,
      report,
      seat,
      secrets,
      nominator,
      attempts,
      rounds,
      runner: entry.runner,
      onProgress: (event) => event.type === "attempt_started" && step(`attempt ${event.number}`),
    });
    keep(caught.cases);
    failure = signal.aborted ? undefined : caught.failure;
    Object.assign(result, recordOf(caught), outcomeOf(caught, signal.aborted), {
      reportIsFixMessage: mode === "detective" && entry.report === undefined,
      huntSeconds: secondsSince(huntStart),
    });
  }

  step("setting up");
  await conditions.withVenue(entry, signal, work).catch((error: unknown) => {
    const isOpen = result.outcome === "stopped" && !signal.aborted;
    if (isOpen) Object.assign(result, { outcome: "not_set_up", reason: messageOf(error) });
  });
  return { result: { ...result, seconds: secondsSince(start) }, failure };
}
