// For Crossexamine's own packages. It may change in any release.

export { stillStanding } from "./second-seat/still-standing.ts";
export { readUnlessTouched } from "./workspace/before-turn.ts";
export { chooseTree } from "./workspace/choose-tree.ts";
export { locateWork } from "./workspace/locate-work.ts";
export {
  findTurnStart,
  pruneTurnStarts,
  readAtTurnStart,
  readCommitted,
  recordTurnStart,
} from "./workspace/turn-starts.ts";
