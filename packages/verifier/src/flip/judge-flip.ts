import type {
  Evidence,
  Failure,
  FlipEvidence,
  Gate,
  GateName,
  KnownRuling,
  ReasonFor,
  Ruling,
  TrialEvidence,
} from "@crossexamine/core";
import { gateNames, observationKinds, ruling } from "@crossexamine/core";
import { stableMessage } from "@crossexamine/ecosystems";
import { changeThatRan } from "./gates/behaviour.ts";
import { describeError } from "./gates/reason.ts";
import { brief } from "./gates/refusal.ts";
import { sidesOf } from "./rounds.ts";
import { applyGates, type Standing } from "./standing.ts";

export interface FlipRuling extends Ruling {
  gates: Gate[];
  /** The names of the tests that make the proof. Empty unless it is one. */
  flipped: string[];
  /** How the tests that were proven or reproduced fail on the buggy state. */
  failures: Failure[];
}

const silence = (code: ReasonFor<"insufficient_evidence">, message: string) =>
  ruling("insufficient_evidence", code, message);

const surveyOfBuggy = (trials: TrialEvidence[]) =>
  trials.find(({ side, role }) => side === "buggy" && role === "survey")?.tests ?? [];

const observationLabels = {
  write: "writes",
  source_read: "source reads",
  git_read: "git reads",
  name_probe: "name probes",
  mock: "mocks",
};

/** A JUnit report tells a test's body from its set-up only by where the test failed. */
function showsBodies({ check }: FlipEvidence, trials: TrialEvidence[], standing: string[]): boolean {
  const tests = surveyOfBuggy(trials).filter(({ name }) => standing.includes(name));
  return tests.length > 0 && tests.every(({ error }) => error?.location?.path === check.test.path);
}

/** How a gate stands that has refused nothing. */
function passedGate(gate: GateName, opening: FlipEvidence, trials: TrialEvidence[], standing: string[]): Gate {
  const { change, check } = opening;
  if (check.command && gate === "infrastructure" && !showsBodies(opening, trials, standing))
    return { gate, status: "not_observed", detail: "the report does not tell set-up from the test" };
  const observed = trials.filter(({ role }) => role === "observed");
  if (gate === "repeats")
    return { gate, status: "cleared", detail: `${trials.filter(({ side }) => side === "buggy").length} rounds` };
  if (gate === "vacuity") {
    const path = changeThatRan(observed, change);
    return path ? { gate, status: "cleared", detail: `changed code ran in ${path}` } : { gate, status: "not_observed" };
  }
  const unseen = observationKinds.filter((kind) => !observed.every(({ observes }) => observes.includes(kind)));
  if (gate !== "tampering" || unseen.length === 0) return { gate, status: "cleared" };
  const labels = unseen.map((kind) => observationLabels[kind]).join(", ");
  return check.command
    ? { gate, status: "not_observed", detail: labels }
    : { gate, status: "cleared", detail: `not observed: ${labels}` };
}

function gatesOf({ refusal, finished, standing }: Standing, opening: FlipEvidence, trials: TrialEvidence[]): Gate[] {
  const needsFix: GateName[] = sidesOf(opening).includes("fixed") ? [] : ["passes", "tampering", "vacuity"];
  // The later gates work side by side, so one's refusal leaves the others undecided.
  const ofSurvey = gateNames.slice(0, gateNames.indexOf("tampering"));
  const beforeRefusal = gateNames.slice(0, refusal ? gateNames.indexOf(refusal.gate) : 0);
  const cleared = finished ? gateNames : ofSurvey.filter((gate) => beforeRefusal.includes(gate));
  return gateNames.map((gate) => {
    if (gate === refusal?.gate) return { gate, status: "refused", detail: refusal.code };
    return cleared.includes(gate) && !needsFix.includes(gate)
      ? passedGate(gate, opening, trials, standing)
      : { gate, status: "not_reached" };
  });
}

function failuresOf(names: string[], trials: TrialEvidence[]): Failure[] {
  return surveyOfBuggy(trials).flatMap(({ name, error }) => {
    if (!error || !names.includes(name)) return [];
    const cause = error.kind === "exception" ? "error" : error.kind;
    return { name, file: error.location?.path, message: stableMessage(describeError(error)), cause };
  });
}

function rulingOf({ refusal, finished, standing }: Standing, opening: FlipEvidence): KnownRuling {
  if (refusal) return silence(refusal.code, refusal.message);
  if (!finished) return silence("trials_missing", "The evidence lacks some of the runs that a proof needs.");
  const [fails, passes] = standing.length === 1 ? ["fails", "passes"] : ["fail", "pass"];
  const tests = standing.length === 1 ? `"${brief(standing[0] ?? "")}"` : `${standing.length} tests`;
  if (sidesOf(opening).includes("fixed")) {
    return ruling(
      "proven",
      "test_flipped",
      `${tests} ${fails} on the buggy state and ${passes} on the fixed one, every time.`,
    );
  }
  return silence(
    "reproduced_without_fix",
    `${tests} ${fails} every time, but no state with other product code shows a fix.`,
  );
}

/** Rules on the last flip check in the evidence. It looks at nothing else, so a stored Case can be judged again. */
export function judgeFlip(evidence: readonly Evidence[]): FlipRuling & KnownRuling {
  const start = evidence.findLastIndex(({ type }) => type === "flip");
  const opening = evidence[start];
  if (opening?.type !== "flip") {
    return { ...silence("trials_missing", "The evidence holds no flip check."), gates: [], flipped: [], failures: [] };
  }
  const trials = evidence.slice(start).filter((each) => each.type === "trial");
  const state = applyGates(opening, trials);
  const decided = rulingOf(state, opening);
  return {
    ...decided,
    gates: gatesOf(state, opening, trials),
    flipped: decided.verdict === "proven" ? state.standing : [],
    failures: state.finished ? failuresOf(state.standing, trials) : [],
  };
}
