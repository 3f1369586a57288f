import type { Change, LineRange, Observation, Side, TrialEvidence } from "@crossexamine/core";
import { ecosystems } from "@crossexamine/ecosystems";
import { brief, type Refusal, refuse } from "./refusal.ts";

const overlap = (some: readonly LineRange[], others: readonly LineRange[]) =>
  some.some(([first, last]) => others.some(([from, to]) => first <= to && from <= last));

/** Replacing a collaborator is honest. Replacing what the fix changes, or a private helper that it rewires, is not. */
function isUnit({ subject, definition }: Observation, side: Side, change: Change): boolean {
  const changed = change.files.find(({ path }) => path === definition?.path)?.[side];
  if (!definition || !changed) return false;
  const isRewired = subject.startsWith("_") && [...change.gainedWords, ...change.lostWords].includes(subject);
  return isRewired || overlap([definition.lines], [...changed.statements, ...changed.declarations]);
}

/** `*` stands for a listing of all of a module's names, and `./PATH` for a changed file that this side lacks. */
function refuseProbe(name: string, { addedNames, removedNames, gainedWords }: Change): Refusal | undefined {
  const oneSided = [...addedNames, ...removedNames];
  const isDocumentation = ecosystems().some(({ source }) => source?.documentationName === name);
  if (isDocumentation && gainedWords.includes(name))
    return refuse("reads_source", "The test reads a docstring, and the fix changes one.");
  if (name === "*" && oneSided.length > 0)
    return refuse("probes_names", "The test lists a module's names, which the fix changes.");
  if (!oneSided.includes(name) && !gainedWords.includes(name) && !name.startsWith("./")) return undefined;
  return refuse("probes_names", `The test looks for \`${brief(name)}\`, which only one state has.`);
}

function refuseObservation(observation: Observation, side: Side, change: Change): Refusal | undefined {
  const subject = brief(observation.subject);
  switch (observation.kind) {
    case "write":
      return refuse("writes_source", `The test writes to ${subject}.`);
    case "source_read":
      return refuse("reads_source", `The test reads the text of ${subject}, and so may not depend on behaviour.`);
    case "git_read":
      return refuse("reads_git", `The test reads the repository's git state (${subject}).`);
    case "name_probe":
      return refuseProbe(observation.subject, change);
    case "mock":
      return isUnit(observation, side, change)
        ? refuse("mocks_unit", `The test replaces ${subject}, which the fix changes.`)
        : undefined;
  }
}

const byGravity: Observation["kind"][] = ["write", "mock", "source_read", "git_read", "name_probe"];

export function refuseTampering({ observations, side }: TrialEvidence, change: Change): Refusal | undefined {
  return byGravity
    .flatMap((kind) => observations.filter((each) => each.kind === kind))
    .map((observation) => refuseObservation(observation, side, change))
    .find(Boolean);
}

/** A test that prints the trace of the bug reads one on the buggy side only. To tell the sides apart, it needs both. */
export function refuseStackReading(observed: readonly TrialEvidence[]): Refusal | undefined {
  const reads = ({ observations }: TrialEvidence) => observations.some(({ subject }) => subject === "<stack>");
  if (observed.length < 2 || !observed.every(reads)) return undefined;
  return refuse("probes_names", "The test reads a stack trace on both states, which shows how the code is laid out.");
}

/** The first changed file of which a changed part ran in one of these trials. */
export function changeThatRan(trials: readonly TrialEvidence[], { files }: Change): string | undefined {
  const onlyInert = files.every(({ kind }) => kind === "inert");
  const onlyDeclarations = files.every(({ buggy, fixed }) => buggy.statements.length + fixed.statements.length === 0);
  const ranIn = ({ side, executed }: TrialEvidence, file: Change["files"][number]) =>
    executed
      .filter(({ path }) => path === file.path)
      .some(({ called, loaded }) => {
        if (file.kind !== "code") return file.kind === "data" || onlyInert;
        const { statements, declarations } = file[side];
        return (
          overlap(statements, [...called, ...loaded]) ||
          overlap(declarations, onlyDeclarations ? [...called, ...loaded] : called)
        );
      });
  return files.find((file) => trials.some((trial) => ranIn(trial, file)))?.path;
}

export const seesExecution = (observed: readonly TrialEvidence[]): boolean =>
  observed.every(({ observes }) => observes.includes("execution"));

/** Needs the observed trial of each side, since a fix may only add lines or only remove them. */
export function refuseVacuity(observed: readonly TrialEvidence[], change: Change): Refusal | undefined {
  if (observed.length < 2 || !seesExecution(observed) || changeThatRan(observed, change)) return undefined;
  return refuse("changed_code_not_run", "The test runs none of the code that the fix changes.");
}
