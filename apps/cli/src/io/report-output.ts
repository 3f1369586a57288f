import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import { type Report, renderMarkdown, renderTerminal } from "@crossexamine/report";
import { exitCodes } from "../exit-codes.ts";
import { printJson, toJson, usesColor } from "./print.ts";

export interface OutputOptions {
  json?: boolean;
  verbose?: boolean;
  strict?: boolean;
  report?: string[];
}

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
  if (options.json) printJson(report);
  else process.stdout.write(renderTerminal(report, { color: usesColor(), verbose: options.verbose }));
  writeReportFiles(report, options);
  const objections = options.strict ? ["refuted", "warning", "blocked"] : ["refuted"];
  if (report.cases.some(({ verdict }) => objections.includes(verdict))) process.exitCode = exitCodes.objection;
}
