export { claimsWithCase } from "./claims-to-examine.ts";
export { type ExamineOptions, examine, type Subject } from "./examine.ts";
export { askSecondSeat, type SecondOpinion } from "./second-seat/ask.ts";
export { stillStanding } from "./second-seat/still-standing.ts";
export { isStillBroken } from "./still-broken.ts";
export { examineEachTurn, subjectOf, type TurnSpan } from "./transcript.ts";
export { type WorkOptions, workClaim } from "./work/examine-work.ts";
export { chooseTree, type TreeChoice } from "./workspace/choose-tree.ts";
export { locateWork } from "./workspace/locate-work.ts";
export {
  findTurnStart,
  pruneTurnStarts,
  readAtTurnStart,
  recordTurnStart,
  type TurnIdentity,
} from "./workspace/turn-starts.ts";
export type { Workspace } from "./workspace/workspace.ts";
