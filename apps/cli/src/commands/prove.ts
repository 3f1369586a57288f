import { relative } from "node:path";
import { InputError } from "@crossexamine/core";
import { runnerNames } from "@crossexamine/ecosystems";
import { defaultAttempts, workingTree } from "@crossexamine/prover";
import { type Command, Option } from "commander";
import { envOption } from "../env-option.ts";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { unlessInterrupted } from "../io/interrupt.ts";
import { warn } from "../io/print.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { seatProgress } from "../io/seat-progress.ts";
import { readStdin } from "../io/stdin.ts";
import { readTextFile } from "../io/text.ts";
import {
  collect,
  installOption,
  jsonOption,
  reportOption,
  roundsOption,
  timeoutOption,
  verboseOption,
  wholeNumberFrom,
} from "../options.ts";
import { requireSomeSeat } from "../prove/no-seat.ts";
import type { ProveRequest } from "../prove/request.ts";
import { longestReport, runProve } from "../prove/run.ts";
import { saveTest } from "../prove/save-test.ts";
import { modelOption, seatOption } from "../seat-options.ts";

interface ProveOptions extends OutputOptions, ProveRequest {
  file?: string;
  write?: boolean;
}

async function readClaim(given: string | undefined, { file, test }: ProveOptions): Promise<string | undefined> {
  if (file === undefined) {
    const isPiped = given === undefined && test === undefined && !process.stdin.isTTY;
    return given === "-" || isPiped ? readStdin() : given;
  }
  if (given === undefined) return file === "-" ? readStdin() : readTextFile(file, "--file", longestReport);
  throw new InputError("Both a report and --file were given", "Give one of them.");
}

async function prove(given: string | undefined, options: ProveOptions): Promise<void> {
  checkReportFiles(options);
  const request = { ...options, claim: await readClaim(given, options) };
  if (options.test === undefined && request.claim?.trim()) requireSomeSeat("--test FILE");
  const onProgress = seatProgress();
  // An interrupted run is worth keeping only if a seat has been paid for its attempts.
  const result = await (options.test === undefined
    ? unlessInterrupted((signal) => runProve(request, { signal, onProgress }))
    : runProve(request, { onProgress }));
  if (!result) return;
  const { report, failure, written } = result;
  deliver(report, options);
  process.exitCode = report.summary.proven > 0 ? exitCodes.fine : (process.exitCode ?? exitCodes.objection);
  if (options.write && written) warn(`Saved ${relative(".", saveTest(written.test, written.root ?? "."))}`);
  if (failure) throw failure;
}

export function addProve(program: Command): void {
  const ofRepository = ["buggy", "fixed", "good", "install"];
  const ofOwnTest = (option: Option) => option.conflicts(["seat", "attempts", "write"]);
  program
    .command("prove")
    .description("prove a bug by a test that fails before its fix and passes after it")
    .argument("[claim]", "the bug report, in words or as a stack trace; - reads stdin")
    .option("--file <file>", "read the report from a file")
    .optionsGroup("States:")
    .option(
      "--buggy <revision>",
      `the state with the bug; ${workingTree}, the default for a report, is the files on disk`,
    )
    .option("--fixed <revision>", `the state with the fix (default: none; with --test, ${workingTree})`)
    .addOption(
      new Option("--good <revision>", "with no fix: bisect from this commit, which lacks the bug").conflicts("fixed"),
    )
    .addOption(new Option("--buggy-dir <dir>", "a folder in place of --buggy").conflicts(ofRepository))
    .addOption(new Option("--fixed-dir <dir>", "a folder in place of --fixed").conflicts(ofRepository))
    .option("--repo <dir|url>", "the repository, or an https URL with full commit ids (default: the current folder)")
    .addOption(installOption())
    .optionsGroup("A seat writes the test:")
    .addOption(seatOption())
    .addOption(modelOption())
    .option("--attempts <n>", `how many tests it may write (default: ${defaultAttempts})`, wholeNumberFrom(1))
    .option("--write", "save the test that proves or reproduces the bug")
    .optionsGroup("Your own test:")
    .addOption(ofOwnTest(new Option("--test <file>", "a path in the fixed state, or on disk")))
    .addOption(ofOwnTest(new Option("--only <name>", "count only this test (repeatable)").argParser(collect)))
    .addOption(ofOwnTest(new Option("--as <path>", "where in the repository the test file goes")))
    .addOption(
      ofOwnTest(new Option("--command <line>", "for any other runner: the shell line that runs the test")).conflicts(
        "runner",
      ),
    )
    .addOption(
      ofOwnTest(new Option("--junit <path>", "the JUnit XML that --command writes: a file, folder or pattern")),
    )
    .optionsGroup("Runs:")
    .option("--expect <text>", "what the failure's type, message or location must hold")
    .addOption(new Option("--runner <name>", "the test runner, to skip detection").choices(runnerNames()))
    .addOption(envOption())
    .addOption(roundsOption())
    .addOption(timeoutOption())
    .optionsGroup("Output:")
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText(
      "after",
      examples(
        'cx prove "total() ignores the discount" --buggy v1.2.0 --fixed main --write',
        "cx prove --file crash.log --good v1.1.0",
        "cx prove --buggy HEAD --test tests/test_cart.py",
        'cx prove --buggy HEAD --test test/cart --command "./run-tests >out.xml" --junit out.xml',
      ),
    )
    .action(prove);
}
