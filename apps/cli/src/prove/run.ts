import { type Case, hasReason, InputError, type OwnCommand } from "@crossexamine/core";
import { ecosystemOf } from "@crossexamine/ecosystems";
import { defaultAttempts, investigate, proveTest, readTest, traceTest } from "@crossexamine/prover";
import { buildReport, type Report } from "@crossexamine/report";
import type { Seat, SeatError } from "@crossexamine/seats";
import { chooseSeat, seatFailed } from "@crossexamine/seats";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import type { TestFile } from "@crossexamine/verifier";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import type { ProveRequest } from "./request.ts";
import { type States, withStates } from "./states.ts";

export interface ProveResult {
  report: Report;
  failure?: SeatError;
  /** The seat's test that proved or reproduced the bug, unmasked, and the checkout that it belongs in. */
  written?: { test: TestFile; root: string | undefined };
}

interface Decision extends Omit<ProveResult, "report"> {
  decided: Case;
  note?: string;
}

export const longestReport = 100_000;

function ownCommandOf({ command, junit, test }: ProveRequest): OwnCommand | undefined {
  if (command === undefined && junit === undefined) return undefined;
  if (command !== undefined && junit !== undefined && test !== undefined) return { script: command, report: junit };
  throw new InputError(
    "--command, --junit and --test go together",
    "Give the test file, the line that runs it, and the JUnit XML that this line writes.",
  );
}

async function judgeOwnTest(name: string, states: States, request: ProveRequest): Promise<Decision> {
  const { opened, buggy, fixed, range, roots } = states;
  const found = await readTest(name, (fixed ?? buggy).snapshot, { cwd: process.cwd(), roots });
  const { claim, only, expect, runner, env, rounds, via = "prove" } = request;
  const test = { path: request.as ?? found.path, content: found.content };
  const proof = {
    ...(await opened.trialSettings("user")),
    claim,
    only,
    expect,
    runner,
    env,
    rounds,
    test,
    command: ownCommandOf(request),
    origin: { via },
  };
  if (range) return traceTest(proof, buggy, range);
  const commits = { buggy: buggy.commit, fixed: fixed?.commit };
  return { decided: await proveTest({ ...proof, buggy: buggy.snapshot, fixed: fixed?.snapshot, commits }) };
}

async function hunt(report: string, seat: Seat, states: States, request: ProveRequest & Control): Promise<Decision> {
  const { opened, buggy, fixed, range } = states;
  const { expect, runner, env, rounds, attempts = defaultAttempts, via = "prove", onProgress = () => {} } = request;
  const { case: decided, failure } = await investigate({
    ...(await opened.trialSettings("model")),
    report,
    buggy,
    fixed,
    range,
    expect,
    runner,
    env,
    rounds,
    attempts,
    seat,
    nominator: nominatorFor(allowances.forQuestions(attempts), onProgress),
    secrets: knownSecrets(),
    origin: { via },
  });
  const test = decided.evidence.find((piece) => piece.type === "flip")?.check.test;
  return {
    decided,
    failure: failure && seatFailed(seat.name, failure),
    written: test && { test, root: opened.local?.root },
  };
}

function checkedReport(claim = ""): string {
  if (claim.length > longestReport) {
    throw new InputError(`The report has more than ${longestReport} characters`, "Keep the part that shows the bug.");
  }
  if (claim.trim() !== "") return claim.trim();
  throw new InputError("No bug was described", 'Run cx prove "REPORT", pipe it in, or give your own test with --test.');
}

/** A missing input is reported before any state is fetched or read. */
function plan(request: ProveRequest & Control): (states: States) => Promise<Decision> {
  const { test, claim } = request;
  ownCommandOf(request);
  if (test !== undefined) return (states) => judgeOwnTest(test, states, request);
  const [report, seat] = [checkedReport(claim), chooseSeat(knownSeats(), request)];
  return (states) => hunt(report, seat, states, request);
}

function offerOfPatch({ id, reason, evidence }: Case): string | undefined {
  const ecosystem = ecosystemOf(evidence.findLast((piece) => piece.type === "flip")?.check.test.path ?? "");
  if (!hasReason({ reason }, "reproduced_without_fix") || !ecosystem?.editing) return undefined;
  return `With no fix at hand, \`cx study counterpatch ${id}\` has a seat write one and tests it. That is weaker evidence than a proof.`;
}

/** Stores its Case and prints nothing. */
export async function runProve(wish: ProveRequest, control: Control = {}): Promise<ProveResult> {
  const request = { ...wish, ...control };
  const decide = plan(request);
  return withStates(request, async (states) => {
    const { decided, note, ...rest } = await decide(states);
    const { setups, notes, local } = states.opened;
    const cases = store([setups.length > 0 ? { ...decided, setups } : decided], local);
    const all = [...notes, note, offerOfPatch(decided)].filter((each) => each !== undefined);
    return { ...rest, report: buildReport(cases, { notes: all }) };
  });
}
