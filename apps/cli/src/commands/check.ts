import { InputError } from "@crossexamine/core";
import { type CheckResult, checkInstructions, globalInstructionFiles } from "@crossexamine/instructions";
import { buildReport, plural, type Report } from "@crossexamine/report";
import { snapshotOfRevision } from "@crossexamine/verifier";
import type { Command } from "commander";
import { store } from "../examine/store.ts";
import type { ExecutionOptions } from "../instructions/execution.ts";
import { noInstructionFiles, openPlace, type PlaceOptions } from "../instructions/place.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { jsonOption, repoOption, reportOption, verboseOption, wholeNumberFrom } from "../options.ts";
import { requireRepository } from "../place.ts";
import { modelOption, seatOption } from "../seat-options.ts";
import type { SeatOptions } from "../seats.ts";

interface CheckOptions extends OutputOptions, PlaceOptions, ExecutionOptions, SeatOptions {
  execute?: boolean;
  includeGlobal?: boolean;
  since?: string;
}

const namedFiles = 4;

function reportOf({ files, cases, alreadyStale }: CheckResult, { since }: CheckOptions): Report {
  if (files.length === 0) return buildReport([], { notes: [noInstructionFiles] });
  const more = files.length > namedFiles ? ` and ${files.length - namedFiles} more` : "";
  const unrun = cases.filter(({ reason }) => reason.code === "not_executed").length;
  const isRepairable = cases.some(({ evidence }) =>
    evidence.some((each) => each.type === "lookup" && each.replacement),
  );
  const notes = [
    ...(alreadyStale > 0 ? [`Left out: ${plural(alreadyStale, "objection")} that already held at ${since}.`] : []),
    ...(unrun > 0 ? [`${plural(unrun, "command")} went unchecked; --execute runs those that are safe.`] : []),
    ...(isRepairable ? ["cx fix shows repairs for some of this."] : []),
  ];
  return buildReport(cases, { title: `Instructions in ${files.slice(0, namedFiles).join(", ")}${more}`, notes });
}

async function check(dir: string | undefined, options: CheckOptions): Promise<void> {
  checkReportFiles(options);
  if (options.allowNetwork && !options.execute) {
    throw new InputError("--allow-network has no effect unless commands are run", "Add --execute.");
  }
  // Seats and sandboxes are loaded only when they are asked for, which keeps the plain check quick.
  const seat = options.seat === undefined ? undefined : (await import("../instructions/seat.ts")).useSeat(options);
  const place = await openPlace(dir, options);
  const since =
    options.since === undefined ? undefined : await snapshotOfRevision(requireRepository(place), options.since);
  const execution = options.execute
    ? await (await import("../instructions/execution.ts")).prepareExecution(requireRepository(place), options)
    : undefined;
  const globalFiles = options.includeGlobal ? globalInstructionFiles(process.env) : [];

  const result = await checkInstructions(place.project, {
    ...place.selection,
    globalFiles,
    since,
    execution,
    ask: seat?.ask,
  });
  deliver(reportOf({ ...result, cases: store(result.cases, place.repository) }, options), options);
  seat?.throwIfFailed();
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
    .option("--timeout <seconds>", "the limit for each command", wholeNumberFrom(1))
    .option("--include-global", "also check your own files, such as ~/.claude/CLAUDE.md")
    .option("--strict", "also exit 1 for a warning or a blocked command")
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .action(check);
}
