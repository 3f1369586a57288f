import { InputError, maskAll, secretValues } from "@crossexamine/core";
import { isReport, type Report, type ReportFormat, type ReportOptions, renderReport } from "@crossexamine/report";
import manifest from "../../package.json" with { type: "json" };
import { checkOutputFile, type OutputKind, writeOutputFile } from "./output-file.ts";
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

/** A stored Case may be older than what is known to be secret. JSON keeps it as it is, for replay to compare. */
function maskedAgain({ cases, ...rest }: Report): Report {
  const known = secretValues(process.env);
  return { ...maskAll(rest, known), cases: cases.map((each) => maskAll(each, known)) };
}

function kindOf(file: string): OutputKind & { render(report: Report): string } {
  const found = endings.find(([ending]) => file.toLowerCase().endsWith(ending));
  if (!found)
    throw new InputError(`No report format goes by the name ${file}`, "End it in .json, .md, .html or .sarif.");
  const [, format, options] = found;
  return {
    name: "a Crossexamine report",
    recognises: (content) => isReport(content.toString(), format),
    render: (report) =>
      renderReport(format === "json" ? report : maskedAgain(report), format, { ...options, version: manifest.version }),
  };
}

/** Fails before any work is done. */
export function checkReportFiles({ report = [] }: OutputOptions): void {
  for (const file of report) checkOutputFile(file, kindOf(file));
}

export function writeReportFiles(report: Report, { report: files = [] }: OutputOptions): void {
  for (const file of files) {
    const kind = kindOf(file);
    writeOutputFile(file, kind, kind.render(report));
  }
}

/** Prints the report, writes its files and sets the exit code. */
export function deliver(report: Report, options: OutputOptions): void {
  printReport(report, options);
  writeReportFiles(report, options);
}
