import type { Command } from "commander";
import { examples } from "../help.ts";
import { type InstructionCheckRequest, runInstructionCheck } from "../instructions/run-check.ts";
import { type OutputOptions, printReport } from "../io/report-print.ts";
import { jsonOption, repoOption, reportOption, timeoutOption, verboseOption } from "../options.ts";
import { modelOption, seatOption } from "../seat-options.ts";

async function check(dir: string | undefined, options: InstructionCheckRequest & OutputOptions): Promise<void> {
  // What a plain check does not need is loaded only on request.
  const files = options.report && (await import("../io/report-output.ts"));
  files?.checkReportFiles(options);
  const takesLong = options.execute || options.seat !== undefined;
  const onProgress = takesLong ? (await import("../io/seat-progress.ts")).seatProgress() : undefined;
  const { report, failure } = await runInstructionCheck({ ...options, dir }, { onProgress });
  (files?.deliver ?? printReport)(report, options);
  if (failure) throw failure;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find what has gone stale in AGENTS.md, CLAUDE.md and their kin")
    .argument("[dir]", "default: the whole repository")
    .option("--target <dir>", "only the files that an agent reads when it works in this folder")
    .option("--since <revision>", "only what has gone stale since this revision")
    .option("--execute", "also run the documented commands, in a sandboxed copy")
    .option("--allow-network", "let those commands use the network")
    .addOption(timeoutOption())
    .option("--include-global", "also check your own files, such as ~/.claude/CLAUDE.md")
    .option("--strict", "also exit 1 for a warning or a blocked command")
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText(
      "after",
      examples(
        "cx check",
        "cx check --since origin/main --report drift.sarif",
        "cx check --target packages/api --execute",
      ),
    )
    .action(check);
}
