import { asReported } from "@crossexamine/prover";
import { buildReport, renderCase } from "@crossexamine/report";
import type { Command } from "commander";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { checkReportFiles, type OutputOptions, writeReportFiles } from "../io/report-output.ts";
import { jsonOption, reportOption, timeoutOption, verboseOption } from "../options.ts";
import { describeRerun, describeReview, objects } from "../replay/describe.ts";
import { type Replay, type ReplayRequest, runReplay } from "../replay/run.ts";
import { addSourceOptions } from "../replay/sources.ts";

type ReplayOptions = OutputOptions & ReplayRequest;

function describe(replayed: Replay, { verbose }: ReplayOptions): string {
  const { review, rerun } = replayed;
  const shown = renderCase(asReported(replayed), { color: usesColor(), verbose });
  return [shown, "", ...describeReview(review), ...describeRerun(rerun, verbose)].join("\n");
}

async function replay(name: string, options: ReplayOptions): Promise<void> {
  checkReportFiles(options);
  const replays = await runReplay(name, options);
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
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 for what could not be confirmed or run");
  addSourceOptions(command)
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText("after", examples("cx replay 3f9a", "cx replay report.json --rerun"))
    .action(replay);
}
