// This entry holds all that needs a model's client, so that a hook does not have to load one.

export { runSecondSeat } from "../second-seat/run.ts";
export type { SecondSeatJob } from "../second-seat/send.ts";
export { allowances } from "./allowances.ts";
export { knownSeats, knownSecrets, nominatorFor } from "./user-seats.ts";
