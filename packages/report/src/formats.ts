import { renderMarkdown } from "./markdown.ts";
import type { Report } from "./report.ts";

export type ReportFormat = "json" | "md" | "html" | "sarif";

export function renderReport(report: Report, format: ReportFormat): string {
  if (format === "json") return `${JSON.stringify(report, undefined, 2)}\n`;
  if (format === "md") return renderMarkdown(report);
  throw new Error(`There is no ${format} report`);
}
