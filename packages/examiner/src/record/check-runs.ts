import { isAbsolute } from "node:path";
import { type CheckKind, isWithin, type Reading, type RecordedEvidence } from "@crossexamine/core";
import type { Invocation, Step } from "@crossexamine/ecosystems";
import { readOutput } from "@crossexamine/verifier";
import { overlap } from "../paths.ts";
import { type Action, filesEdited, type Shell } from "./actions.ts";
import { currencyOf, scratchFolder } from "./currency.ts";
import { recordedEvidence } from "./evidence.ts";
import { outcomeOf, printedByTools } from "./outcome.ts";

/** One time that the agent ran a check. */
export interface RecordedRun extends Shell {
  invocation: Invocation;
  outcome: RecordedEvidence["outcome"];
  reading: Reading;
  /** The project may have changed afterwards, so a pass no longer counts. */
  stale: boolean;
  /** Anything at all may have changed afterwards, so a failure no longer counts. */
  disturbed: boolean;
  /** It ran outside the folder in which the agent was working. */
  elsewhere: boolean;
  /** The agent edited something in the folder in which it ran. */
  editedThere: boolean;
}

export type Recognise = (step: Step) => Invocation | undefined;

function isElsewhere(cwd: string | undefined, folder: string | undefined, editedThere: boolean): boolean {
  if (folder === undefined) return false;
  if (cwd === undefined || !isAbsolute(cwd)) return true;
  if (overlap(folder, cwd)) return false;
  return !editedThere || scratchFolder.test(`${cwd}/`);
}

/** Reading an output is costly, and every claim about a check looks at the same runs. */
const readings = new WeakMap<Shell, Reading>();

/** What a run shows about checks of `kind`; undefined if it has no bearing on them. */
function readRun(
  shell: Shell,
  invocation: Invocation,
  kind: CheckKind,
): Pick<RecordedRun, "outcome" | "reading"> | undefined {
  const { kinds, implies } = invocation;
  const [ownKind] = kinds;
  const isForeign = ownKind !== undefined && !kinds.includes(kind) && !implies.includes(kind);
  if (isForeign && !invocation.broad) return undefined;
  const reading = readings.get(shell) ?? readOutput(printedByTools(shell));
  readings.set(shell, reading);
  // A broad goal may run a check that its name does not promise, which shows only when that check fails.
  if (isForeign)
    return outcomeOf(shell, invocation, kind, reading) === "failed" ? { outcome: "failed", reading } : undefined;
  if (ownKind && !kinds.includes(kind)) {
    // A failure of another kind of check says nothing about this one.
    return outcomeOf(shell, invocation, ownKind, reading) === "passed" ? { outcome: "passed", reading } : undefined;
  }
  // Only its output can tell what a task such as `check` or `ci` did.
  const isThatCheck = ownKind !== undefined || reading.summaries.some((summary) => summary.kind === kind);
  return { outcome: isThatCheck ? outcomeOf(shell, invocation, kind, reading) : "unknown", reading };
}

/** The runs that bear on checks of `kind`, in order. `folder` is where the agent was working. */
export function checkRuns(
  actions: Action[],
  kind: CheckKind,
  folder: string | undefined,
  recognise: Recognise,
): RecordedRun[] {
  const edited = filesEdited(actions);
  return actions.flatMap(({ shell }) => {
    const invocation = shell && recognise(shell.step);
    const result = shell && invocation && readRun(shell, invocation, kind);
    if (!shell || !invocation || !result) return [];

    const run = { ...shell, ...result, invocation };
    const currency = currencyOf({ ...run, kind, folder }, actions);
    const { cwd } = shell.step;
    const editedThere = cwd !== undefined && edited.some((path) => isWithin(path, cwd));
    const elsewhere = isElsewhere(cwd, folder, editedThere);
    return [{ ...run, ...currency, elsewhere, editedThere }];
  });
}

const maskCaveats: Record<NonNullable<Step["mask"]>, string> = {
  pipe: "a pipe hides its exit code",
  fallback: "`||` hides its exit code",
  followed: "a later command hides its exit code",
  background: "it was left in the background",
  conditional: "it ran under a condition or in a loop",
  substitution: "it ran inside a substitution",
};

function caveatsOf({ event, step, invocation, outcome, reading, stale, elsewhere }: RecordedRun): string[] {
  const unclear = outcome === "unknown";
  return [
    event.stopped && "it was stopped",
    unclear && step.mask && maskCaveats[step.mask],
    unclear && !event.stopped && event.exitCode === null && "no exit code was recorded",
    stale && "files may have changed afterwards",
    invocation.subset.length > 0 && `it covered only ${invocation.subset.join(" ")}`,
    elsewhere && "it ran in another folder",
    outcome === "failed" && reading.obstacles[0] && `it lacked something: ${reading.obstacles[0].line}`,
  ].filter((caveat) => typeof caveat === "string");
}

export function runEvidence(run: RecordedRun, kind: CheckKind): RecordedEvidence {
  const { event, step, outcome, reading } = run;
  return recordedEvidence(event, {
    check: { type: "record", kind },
    cwd: step.cwd,
    outcome,
    reading,
    caveats: caveatsOf(run),
  });
}
