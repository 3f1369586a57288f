export { type ExamineOptions, examine, type Subject } from "./examine.ts";
export { askSecondSeat, type SecondOpinion } from "./second-seat/hear.ts";
export { examineEachTurn, subjectOf } from "./transcript.ts";
export type { Workspace } from "./workspace/workspace.ts";
