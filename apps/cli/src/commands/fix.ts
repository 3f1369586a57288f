import type { Repair } from "@crossexamine/instructions";
import { buildReport, oneLine, renderCase, renderDiff } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import type { Command } from "commander";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { noInstructionFiles, openPlace, type PlaceOptions } from "../instructions/place.ts";
import { forgetPreview, keepPreview, lastPreview } from "../instructions/preview.ts";
import { runRepair } from "../instructions/run-repair.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { jsonOption, repoOption } from "../options.ts";
import { modelOption, type SeatOptions, seatOption } from "../seat-options.ts";

interface FixOptions extends PlaceOptions, SeatOptions {
  apply?: boolean;
  json?: boolean;
}

function summaryOf({ files, unreadable, fixed, remaining }: Repair, { apply, seat }: FixOptions): string {
  if (unreadable.length > 0 && fixed.length + remaining.length === 0)
    return "Nothing stale was found in what could be read.";
  if (files.length === 0) return noInstructionFiles;
  if (fixed.length + remaining.length === 0) return "Nothing is stale.";
  const repairs = `${plural(fixed.length, "stale statement")}`;
  const done = apply
    ? `Repaired ${repairs}. Nothing was committed.`
    : `This repairs ${repairs}, and was checked. cx fix --apply writes it.`;
  const left = `${plural(remaining.length, "statement")} must be repaired by hand${seat ? "" : ", or with --seat"}.`;
  return [...(fixed.length > 0 ? [done] : []), ...(remaining.length > 0 ? [left] : [])].join(" ");
}

function print(repair: Repair, options: FixOptions): void {
  const color = usesColor();
  const rejections = repair.rejected.map(({ edit, reason }) =>
    oneLine(`Rejected an edit of ${edit.file}:${edit.line}: ${reason}`, 500),
  );
  const blocks = [
    repair.diff && renderDiff(repair.diff, { color }),
    ...repair.remaining.map((each) => renderCase(each, { color })),
    rejections.join("\n"),
    summaryOf(repair, options),
  ];
  printLines([blocks.filter(Boolean).join("\n\n")]);
}

async function fix(dir: string | undefined, options: FixOptions): Promise<void> {
  const onProgress = options.seat === undefined ? undefined : (await import("../io/seat-progress.ts")).seatProgress();
  const place = await openPlace(dir, options);
  const { selection, repository } = place;
  const previewed = options.apply && repository ? lastPreview(repository, selection) : undefined;
  const { repair, applied, failure } = await runRepair(place, { ...options, previewed }, { onProgress });
  if (repository && options.apply) forgetPreview(repository);
  else if (repository) keepPreview(repository, repair.patch, selection);

  const { diff, fixed, remaining } = repair;
  const rejected = repair.rejected.map(({ edit: { file, line }, reason }) => ({ file, line, reason }));
  const report = buildReport([...fixed, ...remaining]);
  if (options.json) printJson({ ...report, diff, applied, fixed: fixed.map(({ id }) => id), rejected });
  else print(repair, options);
  if (remaining.length > 0) process.exitCode = exitCodes.objection;
  if (failure) throw failure;
}

export function addFix(program: Command): void {
  program
    .command("fix")
    .description("show the smallest repair of stale instructions, checked before it is offered")
    .argument("[dir]", "default: the whole repository")
    .option("--apply", "write the repair; nothing is committed")
    .option("--target <dir>", "only the files that an agent reads when it works in this folder")
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("cx fix", "cx fix --apply"))
    .action(fix);
}
