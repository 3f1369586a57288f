import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import { type Report, type ReportFormat, type ReportOptions, renderReport } from "@crossexamine/report";
import manifest from "../../package.json" with { type: "json" };
import { type OutputOptions, printReport } from "./report-print.ts";

export type { OutputOptions };

/** The end of a file's name chooses its format, and the first that fits is taken. */
const endings: [ending: string, format: ReportFormat, options?: ReportOptions][] = [
  [".comment.md", "md", { settledOnly: true }],
  [".md", "md"],
  [".html", "html"],
  [".htm", "html"],
  [".sarif", "sarif"],
  [".sarif.json", "sarif"],
  [".json", "json"],
];

function rendererFor(file: string): (report: Report) => string {
  const found = endings.find(([ending]) => file.toLowerCase().endsWith(ending));
  if (!found)
    throw new InputError(`No report format goes by the name ${file}`, "End it in .json, .md, .html or .sarif.");
  const [, format, options] = found;
  return (report) => renderReport(report, format, { ...options, version: manifest.version });
}

/** Fails before any work is done. */
export function checkReportFiles({ report = [] }: OutputOptions): void {
  for (const file of report) rendererFor(file);
}

/** Writes a file that the user asked for, and creates its folder. */
export function writeOutputFile(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (cause) {
    throw new InputError(`Cannot write ${file}: ${messageOf(cause)}`, "Choose another place.", { cause });
  }
}

export function writeReportFiles(report: Report, { report: files = [] }: OutputOptions): void {
  for (const file of files) writeOutputFile(file, rendererFor(file)(report));
}

/** Prints the report, writes its files and sets the exit code. */
export function deliver(report: Report, options: OutputOptions): void {
  printReport(report, options);
  writeReportFiles(report, options);
}
