import { type OnProgress, secretValues } from "@crossexamine/core";
import { createNominator, type Nominator } from "@crossexamine/nominator";
import { familyOf, findSeats, independentSeats, type Seat, SeatError, seatNamed, withModel } from "@crossexamine/seats";
import { howToAddSeat } from "@crossexamine/seats/internal";
import { readUserSettings, userStateDir } from "@crossexamine/settings";
import { type Allowance, createBudget } from "@crossexamine/watchdog";
import { clearStatus, showProgress, showStatus } from "./io/progress.ts";

export interface SeatOptions {
  seat?: string;
  model?: string;
}

export { modelOption, seatOption } from "./seat-options.ts";

export const knownSeats = (): Seat[] => findSeats(readUserSettings(process.env).seats ?? {}, process.env);

/** The secrets of the environment, with the seats' keys whatever their variables are called. */
export function knownSecrets(seats: readonly Seat[]): string[] {
  const keys = seats.flatMap(({ apiKeyEnv }) => (apiKeyEnv && process.env[apiKeyEnv]?.trim()) || []);
  return [...secretValues(process.env), ...keys];
}

export const withChosenModel = (seat: Seat, model: string | undefined): Seat =>
  model?.trim() ? withModel(seat, model.trim()) : seat;

/** The seat that `--model` is meant for: the first of the model's family, or else the first. */
export function seatForModel(seats: readonly Seat[], model = ""): Seat | undefined {
  return seats.find(({ family }) => family !== undefined && family === familyOf(model)) ?? seats[0];
}

/** The seat that `--seat` names, or else the first one; with an author, the first of another family. */
export function chooseSeat({ seat: name, model }: SeatOptions, author?: string): Seat {
  const seats = knownSeats();
  if (name !== undefined) return withChosenModel(seatNamed(seats, name), model);
  const seat = seatForModel(author === undefined ? seats : independentSeats(seats, author), model);
  if (seat) return withChosenModel(seat, model);
  if (seats.length === 0)
    throw new SeatError("This needs a model, and there is no seat", `To add one, ${howToAddSeat}.`);
  throw new SeatError(
    `No seat is known to be of another family than ${author}`,
    `Name one with --seat, or ${howToAddSeat}.`,
  );
}

/** Says who is being waited for: on a terminal in one changing line, elsewhere in a line for each event. */
export function seatProgress(): OnProgress {
  const pending = new Map<string, string>();
  const log = (line: string) => process.stderr.write(`${line}\n`);
  return (event) => {
    if (event.type === "seat_waiting") {
      const text = `Trying ${event.seat} again in ${Math.ceil(event.waitMs / 1000)} s`;
      if (!showStatus(text)) log(text);
    } else if (event.type === "seat_asked") {
      pending.set(event.seat, `${event.seat} (${event.task})`);
      if (!showStatus(`Asking ${[...pending.values()].join(" and ")}`)) log(`Asking ${pending.get(event.seat)}`);
    } else if (event.type === "seat_finished") {
      pending.delete(event.seat);
      if (pending.size > 0) showStatus(`Asking ${[...pending.values()].join(" and ")}`);
      else clearStatus();
    } else {
      showProgress(event);
    }
  };
}

/** Room, for each question, for a seat to use all its rounds of reading, and a repair. */
export const allowanceFor = (questions: number): Allowance => ({
  calls: 30 * questions,
  tokens: 1_000_000 * questions,
});

/** A nominator for one command, which may spend no more than the allowance. */
export const nominatorFor = (allowance: Allowance, onProgress: OnProgress = seatProgress()): Nominator =>
  createNominator({
    env: process.env,
    stateDir: userStateDir(process.env),
    secrets: knownSecrets(knownSeats()),
    budget: createBudget(allowance),
    onProgress,
  });
