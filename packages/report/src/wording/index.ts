// The words that every view uses. Nothing here imports from Node, so that a web page can word Cases in the same way.
export { describeTally, verdictLabels } from "../describe.ts";
export { neutralise, oneLine, plural } from "../text.ts";
export { type CaseView, presentCase } from "./case.ts";
export { describeAllEvidence, type EvidenceView } from "./evidence.ts";
export { type GateView, presentGate } from "./gates.ts";
export { type AttemptView, type HuntView, presentAttempt } from "./hunt.ts";
export { type LogView, logsOf } from "./logs.ts";
export { sideNames } from "./sides.ts";
export { isFinding, isSuspicion, quoteOf, type Standing, standingOf, type Tone } from "./standing.ts";
export { describeStop } from "./study.ts";
