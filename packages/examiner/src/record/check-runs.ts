import { isAbsolute } from "node:path";
import type { CheckKind, Reading, RecordedEvidence } from "@crossexamine/core";
import { type Invocation, readOutput, recogniseCheck, type Step } from "@crossexamine/verifier";
import { isWithin } from "../paths.ts";
import { type Action, changesAnything, pathsTouched, type Shell } from "./actions.ts";
import { recordedEvidence } from "./evidence.ts";
import { outcomeOf, printedByTools } from "./outcome.ts";

/** One time that the agent ran a check. */
export interface CheckRun extends Shell {
  invocation: Invocation;
  outcome: RecordedEvidence["outcome"];
  reading: Reading;
  /** The project may have changed afterwards, so a pass no longer counts. */
  stale: boolean;
  /** Anything at all may have changed afterwards, so a failure no longer counts. */
  disturbed: boolean;
  /** It ran outside the folder in which the agent was working. */
  elsewhere: boolean;
}

export type Recognise = (step: Step) => Invocation | undefined;

const scratchFolder =
  /^(\/tmp|\/private\/(tmp|var)|\/var\/folders|\$\{?TMPDIR\}?)\/|\/\.(claude|codex|gemini)\/(plans|projects|tmp)\//;

function changesProject(action: Action, folder: string | undefined): boolean {
  const isScratch = (path: string) => scratchFolder.test(path) && !(folder && isWithin(folder, path));
  return action.effect.unknown || pathsTouched(action).some((path) => !isScratch(path));
}

const builds = ({ shell }: Action) => shell !== undefined && recogniseCheck(shell.step.argv)?.kinds[0] === "build";

function isElsewhere(cwd: string | undefined, folder: string | undefined, actions: Action[]): boolean {
  if (folder === undefined) return false;
  if (cwd === undefined || !isAbsolute(cwd)) return true;
  if (isWithin(folder, cwd) || isWithin(cwd, folder)) return false;
  const editedThere = actions.some(
    ({ event, effect }) => event.type === "edit" && effect.writes.some((path) => isWithin(cwd, path)),
  );
  return !editedThere || scratchFolder.test(`${cwd}/`);
}

/** The runs that bear on checks of `kind`, in order. `folder` is where the agent was working. */
export function checkRuns(
  actions: Action[],
  kind: CheckKind,
  folder: string | undefined,
  recognise: Recognise,
): CheckRun[] {
  return actions.flatMap(({ shell, event }, index) => {
    const invocation = shell && recognise(shell.step);
    if (!shell || !invocation) return [];
    const vague = invocation.kinds.length === 0;
    const direct = invocation.kinds.includes(kind);
    if (!vague && !direct && !invocation.implies.includes(kind)) return [];

    const reading = readOutput(printedByTools(shell));
    let outcome = outcomeOf(shell, invocation, direct || vague ? kind : (invocation.kinds[0] ?? kind), reading);
    if (vague && !reading.summaries.some((summary) => summary.kind === kind)) outcome = "unknown";
    if (!vague && !direct && outcome !== "passed") return [];

    const keepsItsLog = (next: Action) => next.event === event && next.shell?.step.argv[0] === "tee";
    const later = actions.slice(index + 1).filter((next) => !keepsItsLog(next));
    const stale = later.some((next) => changesProject(next, folder));
    const disturbed = later.some((next) => changesAnything(next) || builds(next));
    const elsewhere = isElsewhere(shell.step.cwd, folder, actions);
    return [{ ...shell, invocation, outcome, reading, stale, disturbed, elsewhere }];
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

function caveatsOf({ event, step, invocation, outcome, reading, stale, elsewhere }: CheckRun): string[] {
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

export function runEvidence(run: CheckRun, kind: CheckKind): RecordedEvidence {
  const { event, step, outcome, reading } = run;
  return recordedEvidence(event, {
    check: { type: "record", kind },
    cwd: step.cwd,
    outcome,
    reading,
    caveats: caveatsOf(run),
  });
}
