// For Crossexamine's own packages. It may change in any release.
export { annotationsOf } from "./annotations.ts";
export { renderBounce, renderFollowUp, renderNotice } from "./bounce.ts";
export { commandLine, verdictLabels } from "./describe.ts";
export { renderDiff } from "./diff.ts";
export { renderHearing, renderHearingMarkdown } from "./hearing.ts";
export { renderHearingHtml } from "./html/hearing.ts";
export { printableJson } from "./json.ts";
export { renderRequest } from "./request.ts";
export { renderStudy } from "./study.ts";
export { renderCase } from "./terminal-case.ts";
export { neutralise, oneLine, plural, table } from "./text.ts";
export { withoutEchoes } from "./work.ts";
