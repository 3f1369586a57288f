import { InputError } from "@crossexamine/core";
import { familyOf } from "./family.ts";
import { type Seat, SeatError } from "./seat.ts";

/** The ways to get a seat, as the end of a sentence such as "To add one, …". */
export const howToAddSeat =
  "install claude or codex, set ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or add a seat to your settings " +
  "(by default ~/.config/crossexamine/config.json), such as " +
  '{"seats":{"local":{"transport":"openai","model":"qwen3:32b","baseUrl":"http://127.0.0.1:11434/v1"}}}';

/** The seats that discovery finds where they exist. If a user names an absent one, it is unavailable and not mistyped. */
const absences = new Map([
  ["claude", "claude is not on PATH"],
  ["codex", "codex is not on PATH"],
  ["gemini", "gemini is not on PATH"],
  ["anthropic", "ANTHROPIC_API_KEY is not set"],
  ["openai", "OPENAI_API_KEY is not set"],
  ["google", "GEMINI_API_KEY is not set"],
]);

export function seatNamed(seats: readonly Seat[], name: string): Seat {
  const seat = seats.find((candidate) => candidate.name === name);
  if (seat) return seat;
  const names = seats.map((candidate) => candidate.name).join(", ");
  const remedy = names ? `Choose from: ${names}.` : `There are none: ${howToAddSeat}.`;
  const absence = absences.get(name);
  if (absence) throw new SeatError(`The seat "${name}" is unavailable: ${absence}`, remedy);
  throw new InputError(`No seat is named "${name}"`, remedy);
}

/** The seat with another model, and with that model's family where its id tells. A blank model changes nothing. */
export function withModel(seat: Seat, model: string | undefined): Seat {
  const id = model?.trim();
  return id ? { ...seat, model: id, family: familyOf(id) ?? seat.family } : seat;
}

/** Whether two families are both known and differ. */
export const areIndependent = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && one !== other;

/** The seats, in their order, whose family is not the author's. The author is a model id or an agent's name. */
export const independentSeats = (seats: readonly Seat[], author: string): Seat[] =>
  seats.filter((seat) => areIndependent(seat.family, familyOf(author)));

/** The seat that a model is meant for: the first of the model's family, or else the first of all. */
export const seatForModel = (seats: readonly Seat[], model = ""): Seat | undefined =>
  seats.find(({ family }) => family !== undefined && family === familyOf(model)) ?? seats[0];

export interface SeatRequest {
  /** The name of a seat, which is then taken whatever its family. */
  seat?: string;
  model?: string;
  /** Whose work the seat will read. The model's family counts if its id tells, and otherwise the agent's. */
  independentOf?: { model?: string; agent?: string };
}

/** Chooses the seat that is named, or else the first that fits. It throws a `SeatError` if none does. */
export function chooseSeat(seats: readonly Seat[], { seat: name, model, independentOf = {} }: SeatRequest): Seat {
  if (name !== undefined) return withModel(seatNamed(seats, name), model);
  const author = familyOf(independentOf.model ?? "") ? independentOf.model : independentOf.agent;
  const seat = seatForModel(author === undefined ? seats : independentSeats(seats, author), model);
  if (seat) return withModel(seat, model);
  if (seats.length === 0)
    throw new SeatError("This needs a model, and there is no seat", `To add one, ${howToAddSeat}.`);
  throw new SeatError(
    `No seat is known to be of another family than ${author}`,
    `Name one with --seat, or ${howToAddSeat}.`,
  );
}

const frontierFamilies = ["anthropic", "openai", "google", "xai"];
const smallModel = /\b(?:haiku|mini|nano|lite|flash|luna|small|oss|gemma\d*|\d+[bm])\b/i;
const middleModel = /\b(?:sonnet|terra|medium)\b/i;

/** A rough tier, from names alone. A CLI's default model counts as its vendor's best. */
function strengthOf({ family = "", model = "", localProvider }: Seat): number {
  const isFrontier = frontierFamilies.includes(family) && !localProvider;
  if (smallModel.test(model)) return isFrontier ? 1 : 0;
  if (!isFrontier) return 2;
  return middleModel.test(model) ? 3 : 4;
}

/** The seat whose model is likely the most capable, judged by its name. Of equals, it is the first. */
export const strongestSeat = (first: Seat, ...others: Seat[]): Seat =>
  others.reduce((best, seat) => (strengthOf(seat) > strengthOf(best) ? seat : best), first);
