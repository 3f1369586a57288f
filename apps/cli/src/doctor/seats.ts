import { findSeats, howToAddSeat, type Seat } from "@crossexamine/seats";
import { findProgram } from "@crossexamine/seats/internal";
import type { Settings } from "@crossexamine/settings";
import { ok, type StatusLine, warning } from "./status.ts";

function checkSeat({ name, transport, model, apiKeyEnv }: Seat): StatusLine {
  const program = /^(.+)-cli$/.exec(transport)?.[1];
  if (program && !findProgram(program, process.env)) {
    return warning({ message: `${name}: \`${program}\` is not on PATH.`, remedy: "Install it, or remove the seat." });
  }
  if (apiKeyEnv && !process.env[apiKeyEnv]?.trim()) {
    return warning({ message: `${name}: ${apiKeyEnv} is not set.`, remedy: "Set it to the seat's key." });
  }
  return ok(`${name}: ${transport}${model ? `, ${model}` : ""} (not called; \`cx seats --probe\` does that)`);
}

export function checkSeats(settings: Settings): StatusLine[] {
  const seats = findSeats(settings.seats, process.env);
  return seats.length > 0 ? seats.map(checkSeat) : [ok(`None, and the hook needs none. To add one, ${howToAddSeat}.`)];
}
