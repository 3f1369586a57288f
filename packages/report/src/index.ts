export { type ReportFormat, type ReportOptions, renderReport } from "./formats.ts";
export { buildReport } from "./report.ts";
export { Report } from "./schema.ts";
export { renderTerminal } from "./terminal.ts";
export type { TerminalOptions } from "./terminal-case.ts";
