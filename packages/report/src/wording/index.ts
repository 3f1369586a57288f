// The words that every view uses. Nothing here imports from Node, so that a web page can word Cases in the same way.
export { verdictLabels } from "../describe.ts";
export { type CaseView, presentCase } from "./case.ts";
export type { EvidenceView } from "./evidence.ts";
export { type ExplanationLine, explanationOf } from "./explanation.ts";
export { type GateView, presentGate } from "./gates.ts";
export { type AttemptView, presentAttempt } from "./hunt.ts";
export { type LogView, logsOf } from "./logs.ts";
export { sideNames } from "./sides.ts";
export { quoteOf, reasonOf, type Standing, standingOf } from "./standing.ts";
export { describeStop } from "./study.ts";
