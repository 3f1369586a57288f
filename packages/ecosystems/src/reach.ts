// Limiting checks to what a change can reach. It is an entry of its own, so that only a turn with changes loads it.
export { type Change, type Limited, type Limits, limiterFor } from "./reach/limit.ts";
