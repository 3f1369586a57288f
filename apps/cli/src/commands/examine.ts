import { InputError } from "@crossexamine/core";
import type { Report } from "@crossexamine/report";
import { type Command, Option } from "commander";
import { examineLastTurn, examineMessage } from "../examine/live.ts";
import type { ExamineOptions } from "../examine/options.ts";
import { examineHistory, examinePastTurns } from "../examine/past.ts";
import { checkReportFiles, deliver } from "../io/report-output.ts";
import {
  formatOption,
  jsonOption,
  pluginOption,
  repoOption,
  reportOption,
  verboseOption,
  wholeNumberFrom,
} from "../options.ts";
import { findPlace } from "../place.ts";

async function chooseAndExamine(path: string | undefined, options: ExamineOptions): Promise<Report> {
  const place = await findPlace(options.repo);
  if (options.history) return examineHistory(path, place, options);
  if (options.all || options.turn !== undefined) return examinePastTurns(path, place, options);
  if (options.message === undefined) return examineLastTurn(path, place, options);
  if (path !== undefined) throw new InputError("Both a transcript and --message were given", "Give one of them.");
  return examineMessage(options.message, place, options);
}

export function addExamine(program: Command): void {
  const pastTurns = ["turn", "all", "history"];
  program
    .command("examine")
    .description("give a verdict on each claim in an agent's last turn")
    .argument("[transcript]", "default: this repository's newest, from any agent")
    .addOption(
      new Option("--turn <n>", "turn n, counted from 1, by its record")
        .argParser(wholeNumberFrom(1))
        .conflicts(["all", "history"]),
    )
    .addOption(new Option("--all", "every turn of the transcript, by its record").conflicts("history"))
    .option("--history", "every turn of every transcript of this repository, with totals")
    .addOption(new Option("--message <text>", "examine this text instead; - reads stdin").conflicts(pastTurns))
    .addOption(new Option("--since <revision>", "the state before the work, for control runs").conflicts(pastTurns))
    .option("--timeout <seconds>", "the limit for each check that is run", wholeNumberFrom(1))
    .option("--strict", "also exit 1 for a warning or a blocked check")
    .addOption(formatOption())
    .addOption(pluginOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .action(async (path: string | undefined, options: ExamineOptions) => {
      checkReportFiles(options);
      deliver(await chooseAndExamine(path, options), options);
    });
}
