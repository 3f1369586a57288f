import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as actions from "@actions/core";
import { type Report, renderReport, renderTerminal } from "@crossexamine/report";

const summaryBytes = 16_000;

/** The runner obeys commands in the log, and a report quotes foreign text. */
function logAsText(text: string): void {
  const resume = randomUUID();
  process.stdout.write(`::stop-commands::${resume}\n${text}\n::${resume}::\n`);
}

/** The log, the job's summary, the report files and the step's outputs. */
export async function publish(report: Report, folder: string): Promise<void> {
  logAsText(renderTerminal(report, { color: false }));
  await actions.summary.addRaw(renderReport(report, "md", { maxBytes: summaryBytes })).write();

  mkdirSync(folder, { recursive: true });
  for (const format of ["json", "md", "html", "sarif"] as const) {
    writeFileSync(join(folder, `report.${format}`), renderReport(report, format));
  }
  actions.setOutput("reports", folder);
  actions.setOutput("refuted", report.summary.refuted);
  actions.setOutput("changes", report.summary.changes ?? 0);
}
