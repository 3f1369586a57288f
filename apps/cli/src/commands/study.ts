import { buildReport } from "@crossexamine/report";
import { type StudyKind, studyKinds } from "@crossexamine/studies";
import { type Command, Option } from "commander";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { untilInterrupted } from "../io/interrupt.ts";
import { checkOutputFile, writeOutputFile } from "../io/output-file.ts";
import { warn } from "../io/print.ts";
import { clearStatus } from "../io/progress.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { showStudyStep } from "../io/study-output.ts";
import {
  budgetOption,
  collect,
  jsonOption,
  repoOption,
  reportOption,
  timeoutOption,
  wholeNumberFrom,
} from "../options.ts";
import { addSourceOptions } from "../replay/sources.ts";
import { addEval } from "../study/eval-command.ts";
import { outputFilesOf } from "../study/outputs.ts";
import { conductStudy, type StudyWish } from "../study/run.ts";
import { addSeatOptions } from "../study/seats.ts";

type StudyOptions = StudyWish & OutputOptions & Record<string, unknown>;

async function study(kind: StudyKind, options: StudyOptions): Promise<void> {
  checkReportFiles(options);
  const files = await outputFilesOf(kind, options);
  for (const each of files) checkOutputFile(each.file, each);
  const conduct = (signal: AbortSignal) => conductStudy(kind, options, { signal, onProgress: showStudyStep });
  const { stored, whole } = await untilInterrupted(conduct).finally(clearStatus);
  deliver(buildReport([], { studies: [stored] }), options);
  if (stored.stoppedBy === "seat") process.exitCode = exitCodes.seatFailed;
  for (const each of files) {
    const text = each.output.text(each.output.isCode ? whole : stored);
    if (text === undefined) warn(`${each.file} was not written, since the study has nothing for it.`);
    else writeOutputFile(each.file, each, text);
  }
}

function addKind(parent: Command, kind: StudyKind): void {
  const { name, summary, description, budget, flags, outputs = [] } = kind;
  const command = parent
    .command(name)
    .summary(summary)
    .description(description)
    .argument(kind.withoutCase ? "[case]" : "<case>", "a ledger id, or the start of one")
    .addHelpText("after", examples(...kind.examples.map((words) => `cx study ${name} ${words}`.trimEnd())));
  for (const flag of flags) {
    const option = new Option(flag.usage, `${flag.description}${flag.repeatable ? " (repeatable)" : ""}`);
    command.addOption(flag.repeatable ? option.argParser(collect) : option);
  }
  for (const output of outputs) command.option(`--${output.name} <file>`, output.description);
  if (kind.seats) addSeatOptions(command, kind.seats);
  if (budget) {
    command
      .option("--runs <n>", "the most runs of a test", wholeNumberFrom(1), budget.runs)
      .addOption(budgetOption(budget.seconds))
      .addOption(timeoutOption());
  }
  (budget ? addSourceOptions(command) : command.addOption(repoOption()))
    .addOption(jsonOption())
    .addOption(reportOption())
    .action((id: string | undefined, options: StudyOptions) => study(kind, { ...options, case: id }));
}

export function addStudy(program: Command): void {
  const parent = program
    .command("study")
    .description("measure a proven Case; no study changes a verdict")
    .addHelpText(
      "after",
      `${examples("cx study mutation 3f9a")}\n\nCtrl-C ends a study and keeps what it has measured.`,
    );
  for (const kind of studyKinds.values()) addKind(parent, kind);
  addEval(parent);
}
