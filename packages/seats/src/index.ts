export { areIndependent, howToAddSeat, independentSeats, seatNamed, strongestSeat, withModel } from "./choose.ts";
export { familyOf } from "./family.ts";
export { findProgram, findSeats } from "./find.ts";
export { type Environment, type Seat, type SeatConfig, SeatError, seatFailed, type TransportName } from "./seat.ts";
