export {
  areIndependent,
  chooseSeat,
  howToAddSeat,
  independentSeats,
  type SeatRequest,
  seatForModel,
  seatNamed,
  strongestSeat,
  withModel,
} from "./choose.ts";
export { familyOf } from "./family.ts";
export { findSeats } from "./find.ts";
export { type Environment, type Seat, type SeatConfig, SeatError, seatFailed, type TransportName } from "./seat.ts";
