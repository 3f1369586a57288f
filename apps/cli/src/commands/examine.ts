import { InputError } from "@crossexamine/core";
import { type Command, Option } from "commander";
import { examineHistory } from "../examine/history.ts";
import { type Examined, examineLastTurn, examineMessage } from "../examine/live.ts";
import type { ExamineOptions } from "../examine/options.ts";
import { examinePastTurns } from "../examine/past.ts";
import { examples } from "../help.ts";
import { showProgress } from "../io/progress.ts";
import { checkReportFiles, deliver } from "../io/report-output.ts";
import { readStdin } from "../io/stdin.ts";
import {
  formatOption,
  jsonOption,
  pluginOption,
  repoOption,
  reportOption,
  timeoutOption,
  verboseOption,
  wholeNumberFrom,
} from "../options.ts";
import { findPlace, requireRepository } from "../place.ts";
import { modelOption } from "../seat-options.ts";

async function chooseAndExamine(path: string | undefined, options: ExamineOptions): Promise<Examined> {
  const place = await findPlace(options.repo);
  if (options.history) return { report: await examineHistory(path, place, options) };
  if (options.all || options.turn !== undefined) return { report: await examinePastTurns(path, place, options) };
  const control = {
    onProgress: options.seat === undefined ? showProgress : (await import("../io/seat-progress.ts")).seatProgress(),
  };
  if (options.message === undefined) return examineLastTurn(path, place, options, control);
  if (path !== undefined) throw new InputError("Both a transcript and --message were given", "Give one of them.");
  requireRepository(place);
  return examineMessage(options.message === "-" ? await readStdin() : options.message, place, options, control);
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
    .addOption(
      new Option(
        "--seat [name]",
        "also ask a model what to check; default: one of another family than the agent's",
      ).conflicts(pastTurns),
    )
    .addOption(modelOption())
    .addOption(new Option("--for-hook").hideHelp())
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 for a warning or a blocked check")
    .addOption(formatOption())
    .addOption(pluginOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText(
      "after",
      examples(
        "cx examine",
        "cx examine --history",
        'cx examine --message "All tests pass." --since main',
        "cx examine --seat",
      ),
    )
    .action(async (path: string | undefined, options: ExamineOptions, command: Command) => {
      if (options.forHook) return (await import("../examine/for-hook.ts")).runSecondSeatForHook();
      if (options.seat === undefined && command.getOptionValueSource("model") === "cli") {
        throw new InputError("--model is for a second seat", "Add --seat.");
      }
      checkReportFiles(options);
      const { report, failure } = await chooseAndExamine(path, options);
      deliver(report, options);
      if (failure) throw failure;
    });
}
