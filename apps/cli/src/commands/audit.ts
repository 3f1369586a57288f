import { InputError } from "@crossexamine/core";
import { buildReport } from "@crossexamine/report";
import { type Command, Option } from "commander";
import type { RunOptions } from "../audit/run.ts";
import { exitCodes } from "../exit-codes.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { storeStudy } from "../io/study-output.ts";
import { jsonOption, repoOption, reportOption, wholeNumberFrom } from "../options.ts";
import { findPlace } from "../place.ts";
import { modelOption, seatOption } from "../seat-options.ts";

interface AuditOptions extends RunOptions, OutputOptions {
  merge?: string[];
  repo?: string;
}

async function audit(options: AuditOptions): Promise<void> {
  checkReportFiles(options);
  const { repository } = await findPlace(options.repo);
  const { auditJudge, mergeFiles } = await import("../audit/run.ts");
  const { study, failed, complete, judged, missingShards, failure } = options.merge
    ? mergeFiles(options.merge)
    : await auditJudge(options);
  deliver(buildReport([], { studies: [storeStudy(study, repository)] }), options);
  if (failed) {
    process.exitCode = exitCodes.objection;
  } else if (failure) {
    throw failure;
  } else if (missingShards.length > 0) {
    throw new InputError(
      `These shards are missing: ${missingShards.join(", ")}.`,
      "Give --merge every shard's result.",
    );
  } else if (!complete && (options.strict || judged === 0)) {
    process.exitCode = exitCodes.objection;
  }
}

export function addAudit(program: Command): void {
  const merge = new Option("--merge <files...>", "join the --json results of shards, and run nothing");
  program
    .command("audit")
    .description("measure how often the judge admits a bogus proof, or refuses an honest one")
    .option("--all", "run every attack on every pair that it fits, instead of a spread")
    .option("--shard <i/n>", "run only part I of N")
    .addOption(merge.conflicts(["all", "shard", "seat", "budget", "timeout"]))
    .option("--budget <seconds>", "stop after this time, and keep the partial result", wholeNumberFrom(1), 3600)
    .option("--timeout <seconds>", "the limit for each run of a test", wholeNumberFrom(1))
    .option("--strict", "also exit 1 if any part was not run")
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .action(audit);
}
