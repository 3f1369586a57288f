import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import { type Report, renderMarkdown } from "@crossexamine/report";
import { toJson } from "./print.ts";
import { type OutputOptions, printReport } from "./report-print.ts";

export type { OutputOptions };

const renderers = new Map<string, (report: Report) => string>([
  [".json", toJson],
  [".md", renderMarkdown],
]);

function rendererFor(file: string): (report: Report) => string {
  const renderer = renderers.get(extname(file).toLowerCase());
  if (renderer) return renderer;
  throw new InputError(`No report format goes by the name ${file}`, `End it in ${[...renderers.keys()].join(" or ")}.`);
}

/** Fails before any work is done. */
export function checkReportFiles({ report = [] }: OutputOptions): void {
  for (const file of report) rendererFor(file);
}

export function writeReportFiles(report: Report, { report: files = [] }: OutputOptions): void {
  for (const file of files) {
    const text = rendererFor(file)(report);
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    } catch (cause) {
      throw new InputError(`Cannot write ${file}: ${messageOf(cause)}`, "Choose another place.", { cause });
    }
  }
}

/** Prints the report, writes its files and sets the exit code. */
export function deliver(report: Report, options: OutputOptions): void {
  printReport(report, options);
  writeReportFiles(report, options);
}
