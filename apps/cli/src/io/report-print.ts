import { type Report, renderTerminal } from "@crossexamine/report";
import { exitCodes } from "../exit-codes.ts";
import { printJson, usesColor } from "./print.ts";

export interface OutputOptions {
  json?: boolean;
  verbose?: boolean;
  strict?: boolean;
  report?: string[];
}

/** Prints the report and sets the exit code. It stands apart from the file formats, which a plain `cx check` never loads. */
export function printReport(report: Report, options: OutputOptions): void {
  if (options.json) printJson(report);
  else process.stdout.write(renderTerminal(report, { color: usesColor(), verbose: options.verbose }));
  const objections = options.strict ? ["refuted", "warning", "blocked"] : ["refuted"];
  if (report.cases.some(({ verdict }) => objections.includes(verdict))) process.exitCode = exitCodes.objection;
}
