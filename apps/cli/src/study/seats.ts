import { InputError } from "@crossexamine/core";
import type { HunterOptions } from "@crossexamine/prover/internal";
import type { Command } from "commander";
import { collect, wholeNumberFrom } from "../options.ts";
import { chooseSeat, knownSeats, knownSecrets, modelOption, nominatorFor, seatOption } from "../seats.ts";

export interface SeatWish {
  seat?: string | string[];
  model?: string | string[];
  tokens?: number;
}

const usualTokens = 10_000_000;
/** It bounds a seat that reports no tokens. */
const mostCalls = 2000;

export function addSeatOptions(command: Command, seats: "one" | "several"): void {
  for (const option of [seatOption(), modelOption()]) {
    if (seats === "several") option.argParser(collect).description += " (repeatable)";
    command.addOption(option);
  }
  command.option("--tokens <n>", "the most tokens to spend", wholeNumberFrom(1), usualTokens);
}

/** They share one allowance. */
export function seatsFor({ seat, model, tokens = usualTokens }: SeatWish): HunterOptions[] {
  const [names, models] = [[seat].flat(), [model].flat()];
  if (names.length > 1 && models.some(Boolean)) {
    throw new InputError(
      "One model cannot be set for several seats",
      "Repeat --seat, or repeat --model; unset CX_MODEL.",
    );
  }
  const shared = {
    nominator: nominatorFor({ calls: mostCalls, tokens }, () => {}),
    secrets: knownSecrets(knownSeats()),
  };
  return names.flatMap((name) => models.map((id) => ({ ...shared, seat: chooseSeat({ seat: name, model: id }) })));
}
