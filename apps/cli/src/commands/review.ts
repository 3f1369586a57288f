import { type Command, Option } from "commander";
import { envOption } from "../env-option.ts";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { unlessInterrupted } from "../io/interrupt.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { readStdin } from "../io/stdin.ts";
import { readTextFile } from "../io/text.ts";
import {
  installOption,
  jsonOption,
  reportOption,
  roundsOption,
  timeoutOption,
  verboseOption,
  wholeNumberFrom,
} from "../options.ts";
import { reviewProgress } from "../review/progress.ts";
import { type ReviewRequest, runReview } from "../review/run.ts";
import { modelOption, seatOption } from "../seat-options.ts";

const thresholds = ["change", "regression", "never"] as const;

interface ReviewOptions extends OutputOptions, ReviewRequest {
  descriptionFile?: string;
  failOn: (typeof thresholds)[number];
}

const largestDescription = 1_000_000;

function readDescription({ description, descriptionFile }: ReviewOptions) {
  if ((descriptionFile ?? description) === "-") return readStdin();
  if (descriptionFile === undefined) return description;
  return readTextFile(descriptionFile, "--description-file", largestDescription);
}

async function review(options: ReviewOptions): Promise<void> {
  checkReportFiles(options);
  const { failOn } = options;
  const request = { ...options, description: await readDescription(options) };
  const result = await unlessInterrupted((signal) => runReview(request, { signal, onProgress: reviewProgress() }));
  if (!result) return;
  const { report, failure, labelFailure } = result;
  deliver(report, options);
  const objects = report.cases.some(({ finding }) => failOn === "change" || finding?.label === "unintended");
  if (objects && failOn !== "never") process.exitCode = exitCodes.objection;
  if (options.strict && !report.review.complete) process.exitCode = exitCodes.objection;
  if (failure) throw failure;
  // Here the exit code rests on the label that the seat failed to give.
  if (labelFailure && failOn === "regression" && !objects) throw labelFailure;
}

export function addReview(program: Command): void {
  program
    .command("review")
    .description("find behaviour that a change alters, each finding proven by a test")
    .optionsGroup("The change:")
    .option("--base <revision>", "the state before it (default: the merge base with the default branch)")
    .option("--head <revision>", "the state after it (default: the working tree)")
    .option("--description <text>", "what it is meant to do; - reads stdin (default: its commit messages)")
    .addOption(new Option("--description-file <file>", "read the description from a file").conflicts("description"))
    .option("--repo <dir|url>", "the repository, or an https URL with full commit ids (default: the current folder)")
    .addOption(installOption())
    .optionsGroup("The seat and its budget:")
    .addOption(seatOption())
    .addOption(modelOption())
    .option("--parts <n>", "how many parts of a large diff it examines (default: 5)", wholeNumberFrom(1))
    .option("--part-lines <n>", "the size of a part, with its context (default: 600)", wholeNumberFrom(20))
    .option("--suspicions <n>", "how many it may raise for each part (default: 3)", wholeNumberFrom(1))
    .option("--attempts <n>", "how many tests it may write for each (default: 3)", wholeNumberFrom(1))
    .optionsGroup("Runs:")
    .addOption(envOption())
    .addOption(roundsOption())
    .addOption(timeoutOption())
    .optionsGroup("Output:")
    .addOption(new Option("--fail-on <what>", "which findings exit 1").choices(thresholds).default("change"))
    .option("--strict", "also exit 1 if part of the change went unexamined")
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText(
      "after",
      examples(
        "cx review",
        "cx review --base main --head feature --fail-on regression --report review.sarif",
        "gh pr view --json body --jq .body | cx review --description -",
      ),
    )
    .action(review);
}
