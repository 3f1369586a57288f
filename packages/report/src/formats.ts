import { renderHtml } from "./html/report.ts";
import { printableJson } from "./json.ts";
import { type MarkdownOptions, renderMarkdown } from "./markdown/report.ts";
import { type SarifOptions, sarifLog } from "./sarif/log.ts";
import type { Report } from "./schema.ts";

export type ReportFormat = "json" | "md" | "html" | "sarif";

export type ReportOptions = MarkdownOptions & SarifOptions;

/** The whole text of a report file. The Cases must have their secrets masked. */
export function renderReport(report: Report, format: ReportFormat, options: ReportOptions = {}): string {
  switch (format) {
    case "json":
      return printableJson(report);
    case "md":
      return renderMarkdown(report, options);
    case "html":
      return renderHtml(report);
    case "sarif":
      return printableJson(sarifLog(report, options));
  }
}
