import { InputError } from "@crossexamine/core";
import type { HunterOptions } from "@crossexamine/prover";
import { chooseSeat } from "@crossexamine/seats";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import type { Command } from "commander";
import { seatWarnings } from "../io/seat-progress.ts";
import { collect, wholeNumberFrom } from "../options.ts";
import { modelOption, seatOption } from "../seat-options.ts";

export interface SeatWish {
  seat?: string | string[];
  model?: string | string[];
  tokens?: number;
}

const usualTokens = allowances.study.tokens;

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
    nominator: nominatorFor({ ...allowances.study, tokens }, seatWarnings),
    secrets: knownSecrets(),
  };
  return names.flatMap((name) =>
    models.map((id) => ({ ...shared, seat: chooseSeat(knownSeats(), { seat: name, model: id }) })),
  );
}
