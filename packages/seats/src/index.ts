export { areIndependent, independentSeats, seatNamed, withModel } from "./choose.ts";
export { familyOf } from "./family.ts";
export { findSeats } from "./find.ts";
export { type Environment, type Seat, type SeatConfig, SeatError, type TransportName } from "./seat.ts";
