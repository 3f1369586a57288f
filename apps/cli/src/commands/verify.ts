import type { Command } from "commander";
import { type VerifyOptions, verifyChanges } from "../examine/verify.ts";
import { examples } from "../help.ts";
import { showProgress } from "../io/progress.ts";
import { checkReportFiles, deliver } from "../io/report-output.ts";
import { jsonOption, repoOption, reportOption, timeoutOption, verboseOption } from "../options.ts";
import { findPlace } from "../place.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("run the project's checks, and say which ones your changes broke")
    .option("--since <revision>", "the state before the changes (default: HEAD)")
    .option("--whole", "run each check whole, not only what the changes can reach")
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 for a warning or a blocked check")
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText("after", examples("cx verify", "cx verify --since main --report verify.sarif"))
    .action(async (options: VerifyOptions) => {
      checkReportFiles(options);
      deliver(await verifyChanges(await findPlace(options.repo), options, { onProgress: showProgress }), options);
    });
}
