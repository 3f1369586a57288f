import { type Case, ruling } from "@crossexamine/core";
import { statesOf } from "@crossexamine/ledger/bundle";
import { type Rerun, rerunCase, type States } from "@crossexamine/prover";
import { buildReport, renderCase } from "@crossexamine/report";
import { mergeSettings, readUserSettings } from "@crossexamine/settings";
import type { Command } from "commander";
import { store } from "../examine/store.ts";
import { exitCodes } from "../exit-codes.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { checkReportFiles, type OutputOptions, writeReportFiles } from "../io/report-output.ts";
import { jsonOption, reportOption, verboseOption, wholeNumberFrom } from "../options.ts";
import { findPlace, type Place } from "../place.ts";
import { describeRerun, describeReview, objects } from "../replay/describe.ts";
import { type ReviewedCase, reviewCases } from "../replay/find-case.ts";
import { rerunSettings } from "../replay/rerun-settings.ts";
import { addSourceOptions, type SourceOptions, withStates } from "../replay/sources.ts";
import { readSettings } from "../workspace.ts";

interface ReplayOptions extends OutputOptions, SourceOptions {
  rerun?: boolean;
  timeout?: number;
}

type Replay = ReviewedCase & { rerun?: Rerun };

function gapIn(states: States): string | undefined {
  const standsIn = [...states].some(([tree, snapshot]) => snapshot.tree !== tree);
  return standsIn ? "a commit with other files stood in for an expired snapshot" : undefined;
}

async function runAgain({ stored, foreign }: ReviewedCase, place: Place, options: ReplayOptions): Promise<Rerun> {
  const repository = (options.buggyDir ?? options.fixedDir) === undefined ? place.repository : undefined;
  const settings = repository ? await readSettings(repository) : mergeSettings(readUserSettings(process.env), {});
  const request = { ...rerunSettings(settings, options.timeout, repository?.stateDir), foreign };
  const rerun = await withStates(stored, place, options, (states) =>
    rerunCase(stored, { ...request, states, gap: gapIn(states) }),
  );
  const [kept = rerun.case] = store([rerun.case], repository);
  return { ...rerun, case: kept };
}

async function replayAll(name: string, options: ReplayOptions): Promise<Replay[]> {
  const place = await findPlace(options.repo);
  const reviewed = reviewCases(name, place);
  // Among several Cases, those that ran nothing are passed over; if none ran anything, that is the user's error.
  const anyRan = reviewed.some(({ stored }) => statesOf(stored).length > 0);
  const replays: Replay[] = [];
  for (const each of reviewed) {
    const wanted = options.rerun && each.review.status !== "differs" && (!anyRan || statesOf(each.stored).length > 0);
    replays.push({ ...each, rerun: wanted ? await runAgain(each, place, options) : undefined });
  }
  return replays;
}

/** A verdict that does not hold up must not be shown, or passed on, as if it did. */
function asReported({ stored, review }: Replay): Case {
  if (review.status !== "differs") return stored;
  const withdrawn = ruling(
    "insufficient_evidence",
    "not_supported",
    `Its stored verdict, ${stored.verdict}, does not hold up.`,
  );
  return { ...stored, ...withdrawn, gates: undefined };
}

function describe(replayed: Replay, { verbose }: ReplayOptions): string {
  const { review, rerun } = replayed;
  const shown = renderCase(asReported(replayed), { color: usesColor(), verbose });
  return [shown, "", ...describeReview(review), ...describeRerun(rerun, verbose)].join("\n");
}

async function replay(name: string, options: ReplayOptions): Promise<void> {
  checkReportFiles(options);
  const replays = await replayAll(name, options);
  const notes = replays.flatMap(({ stored, review, rerun }) =>
    [...review.differences, ...(rerun ? [rerun.message] : [])].map((sentence) => `Case ${stored.id}: ${sentence}`),
  );
  const cases = replays.map((each) => each.rerun?.case ?? asReported(each));
  const report = buildReport(cases, { notes });
  const details = replays.map(({ stored, review, rerun }) => ({
    id: stored.id,
    ...review,
    rerun: rerun && { id: rerun.case.id, outcome: rerun.outcome, message: rerun.message },
  }));
  if (options.json) printJson({ ...report, replays: details });
  else printLines([replays.map((each) => describe(each, options)).join("\n\n")]);
  writeReportFiles(report, options);
  if (replays.some(({ review, rerun }) => objects(review, rerun, options.strict)))
    process.exitCode = exitCodes.objection;
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("judge a Case's stored evidence again, and notice if it was edited")
    .argument("<case>", "a ledger id, the start of one, or a JSON file")
    .option("--rerun", "also execute its checks again, and store the new Case")
    .option("--timeout <seconds>", "the limit for each run", wholeNumberFrom(1))
    .option("--strict", "also exit 1 for what could not be confirmed or run");
  addSourceOptions(command).addOption(jsonOption()).addOption(reportOption()).addOption(verboseOption()).action(replay);
}
