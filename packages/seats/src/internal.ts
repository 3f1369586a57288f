// For Crossexamine's own packages. It may change in any release.

export { howToAddSeat, strongestSeat } from "./choose.ts";
export { findProgram } from "./find.ts";
export { seatFailed } from "./seat.ts";
