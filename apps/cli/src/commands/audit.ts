import { buildReport } from "@crossexamine/report";
import type { Command } from "commander";
import type { RunOptions } from "../audit/run.ts";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { storeStudy } from "../io/study-output.ts";
import { budgetOption, jsonOption, repoOption, reportOption, timeoutOption } from "../options.ts";
import { findPlace } from "../place.ts";
import { modelOption, seatOption } from "../seat-options.ts";
import { mergeOption, objectToGaps, shardOption } from "../shards.ts";

interface AuditOptions extends RunOptions, OutputOptions {
  merge?: string[];
  repo?: string;
}

async function audit(options: AuditOptions): Promise<void> {
  checkReportFiles(options);
  const { repository } = await findPlace(options.repo);
  const { auditJudge, mergeFiles } = await import("../audit/run.ts");
  const result = options.merge ? mergeFiles(options.merge) : await auditJudge(options);
  deliver(buildReport([], { studies: [storeStudy(result.study, repository)] }), options);
  if (result.failed) process.exitCode = exitCodes.objection;
  else objectToGaps(result, options.strict);
}

export function addAudit(program: Command): void {
  program
    .command("audit")
    .description("measure how often the judge admits a bogus proof, or refuses an honest one")
    .option("--all", "run every attack on every pair that it fits, instead of a spread")
    .addOption(shardOption())
    .addOption(mergeOption().conflicts(["all", "shard", "seat", "budget", "timeout"]))
    .addOption(budgetOption(3600))
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 if any part was not run")
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addHelpText(
      "after",
      examples("cx audit", "cx audit --all --shard 1/4 --json > shard-1.json", "cx audit --merge shard-*.json"),
    )
    .action(audit);
}
