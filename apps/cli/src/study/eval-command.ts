import { InputError } from "@crossexamine/core";
import { buildReport } from "@crossexamine/report";
import { type Evaluation, mergeEvals } from "@crossexamine/studies";
import { type Command, Option } from "commander";
import { examples } from "../help.ts";
import { untilInterrupted } from "../io/interrupt.ts";
import { clearStatus } from "../io/progress.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { showStudyStep, storeStudy } from "../io/study-output.ts";
import { readTextFile } from "../io/text.ts";
import {
  budgetOption,
  installOption,
  jsonOption,
  reportOption,
  roundsOption,
  timeoutOption,
  wholeNumberFrom,
} from "../options.ts";
import { findPlace } from "../place.ts";
import { modelOption, seatOption } from "../seat-options.ts";
import { mergeOption, objectToGaps, shardOption } from "../shards.ts";
import { type EvalWish, evaluate, largestFile } from "./eval-run.ts";

interface EvalOptions extends EvalWish, OutputOptions {
  merge?: string[];
  repo?: string;
}

async function obtain(manifest: string | undefined, options: EvalOptions): Promise<Evaluation> {
  const { merge } = options;
  if (merge && manifest === undefined) {
    return mergeEvals(merge.map((source) => ({ source, text: readTextFile(source, "--merge", largestFile) })));
  }
  if (merge || manifest === undefined) {
    throw new InputError("This takes either a manifest or --merge", "Run cx study eval bugs.json, for example.");
  }
  const run = (signal: AbortSignal) => evaluate(manifest, options, { signal, onProgress: showStudyStep });
  return untilInterrupted(run).finally(clearStatus);
}

async function action(manifest: string | undefined, options: EvalOptions): Promise<void> {
  checkReportFiles(options);
  const { repository } = await findPlace(options.repo);
  const result = await obtain(manifest, options);
  deliver(buildReport([], { studies: [storeStudy(result.study, repository)] }), options);
  objectToGaps(result, options.strict);
}

export function addEval(parent: Command): void {
  const mode = new Option("--mode <name>", "prove each report, or review each fix reversed");
  const positive = wholeNumberFrom(1);
  parent
    .command("eval")
    .description("measure a seat's success rate on a corpus of fixed bugs")
    .argument("[manifest]", "the bugs, as JSON or JSON Lines")
    .addOption(mode.choices(["detective", "prosecutor"]).default("detective"))
    .addOption(seatOption())
    .addOption(modelOption())
    .option("--scripted", "a script answers for the seat, so report no rate")
    .option("--checkouts <dir>", "find owner/name in this folder, and not on GitHub")
    .addOption(installOption())
    .option("--attempts <n>", "how many tests the seat may write for a report or a suspicion", positive)
    .addOption(roundsOption())
    .addOption(shardOption())
    .addOption(
      mergeOption().conflicts(["mode", "seat", "scripted", "install", "attempts", "shard", "budget", "tokens"]),
    )
    .addOption(budgetOption(18_000))
    .option("--tokens <n>", "start no entry once this many are spent", positive)
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 if any entry was not counted")
    .option("--repo <dir>", "the repository whose ledger gets the result (default: the current folder)")
    .addOption(jsonOption())
    .addOption(reportOption())
    .addHelpText(
      "after",
      examples("cx study eval bugs.json --install --seat claude", "cx study eval --merge shard-*.json"),
    )
    .action(action);
}
