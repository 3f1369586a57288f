import { InputError } from "@crossexamine/core";
import { oneLine } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { pruneSnapshots } from "@crossexamine/verifier";
import { exitCodes } from "../exit-codes.ts";
import { printJson, printLines } from "../io/print.ts";
import { findPlace } from "../place.ts";
import { type Options, withLedger } from "./options.ts";

export async function verify(options: Options): Promise<void> {
  const result = await withLedger(options, (ledger) => ledger.verify());
  if (!result.ok) process.exitCode = exitCodes.objection;
  if (options.json) return printJson(result);
  const { checked, head, studies } = result;
  const intact = [
    `The ledger is intact: ${plural(checked, "Case")}${head ? `, head ${head}` : ""}.`,
    ...(studies.head ? [`Studies: ${studies.checked}, head ${studies.head}.`] : []),
  ];
  printLines(
    result.ok ? intact : [...result.problems.map(({ message }) => oneLine(message, 500)), "The ledger is not intact."],
  );
}

export async function prune(
  options: Options & { before?: Date | string; keep?: number; dryRun?: boolean },
): Promise<void> {
  if (options.before === undefined && options.keep === undefined) {
    throw new InputError("Nothing says which Cases to remove", "Give --before, such as --before 90d, or --keep.");
  }
  const result = await withLedger(options, (ledger) => ledger.prune(options));
  const { repository } = await findPlace(options.repo);
  if (repository && !options.dryRun) await pruneSnapshots(repository);
  if (options.json) return printJson({ ...result, dryRun: options.dryRun ?? false });
  printLines([
    `${options.dryRun ? "Would remove" : "Removed"} ${plural(result.removed, "Case")}; ${result.kept} kept.`,
    ...(result.removedStudies > 0 ? [`Studies that go too: ${result.removedStudies}.`] : []),
  ]);
}
