export { renderBounce, renderNotice } from "./bounce.ts";
export { commandLine, verdictLabels } from "./describe.ts";
export { type HearingView, renderHearing, renderHearingMarkdown } from "./hearing.ts";
export { renderDiff } from "./instructions.ts";
export { renderMarkdown } from "./markdown.ts";
export { buildReport, type Report } from "./report.ts";
export { renderCase, renderTerminal, type TerminalOptions } from "./terminal.ts";
export { neutralise, oneLine, plural, table } from "./text.ts";
