import { maskSecrets, withRemedy } from "@crossexamine/core";
import type { Health, Nomination } from "@crossexamine/nominator";
import { oneLine } from "@crossexamine/report";
import { table } from "@crossexamine/report/internal";
import { howToAddSeat, type Seat, SeatError, seatNamed, withModel } from "@crossexamine/seats";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import type { Command } from "commander";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { printJson, printLines } from "../io/print.ts";
import { collect, jsonOption } from "../options.ts";
import { modelOption } from "../seat-options.ts";

interface SeatsOptions {
  probe?: boolean;
  seat?: string[];
  model?: string;
  json?: boolean;
}

interface Listed extends Seat {
  /** `ok`, `untested`, or the kind of the failure. */
  status: string;
  failure?: { message: string; remedy?: string };
  checkedAt?: Date;
  pausedUntil?: Date;
  durationMs?: number;
  /** Whether the model read the probe's file. Present only after a probe that it answered. */
  readsFiles?: boolean;
}

function describe(
  seat: Seat,
  health: Health | undefined,
  probe: Nomination<{ readsFiles: boolean }> | undefined,
): Listed {
  const failure = probe ? (probe.ok ? undefined : probe.failure) : health?.failure;
  const status = failure?.kind ?? (probe || health ? "ok" : "untested");
  const baseUrl = seat.baseUrl && maskSecrets(seat.baseUrl, knownSecrets([seat]));
  return { ...seat, baseUrl, status, ...health, failure, durationMs: probe?.durationMs, ...(probe?.ok && probe.data) };
}

function statusText({ status, durationMs, checkedAt, readsFiles }: Listed): string {
  if (readsFiles === false) return "answers, but read no file";
  if (durationMs !== undefined) return `${status} (${(durationMs / 1000).toFixed(1)} s)`;
  return checkedAt ? `${status} (${Math.round((Date.now() - checkedAt.getTime()) / 60_000)} min ago)` : status;
}

function render(listed: Listed[]): string[] {
  if (listed.length === 0) return [`No seats. Only commands that ask a model need one. To add one, ${howToAddSeat}.`];
  const rows = listed.map((seat) => {
    const { name, family = "unknown", transport, model = "(default)", foundIn } = seat;
    return [name, family, transport, model, foundIn, statusText(seat)];
  });
  const notes = listed.flatMap(({ name, failure }) => (failure ? oneLine(`${name}: ${withRemedy(failure)}`, 600) : []));
  if (listed.some(({ status }) => status === "untested")) notes.push("cx seats --probe has each read one small file.");
  const lines = table([["Seat", "Family", "Transport", "Model", "Found in", "Status"], ...rows]);
  return notes.length > 0 ? [...lines, "", ...notes] : lines;
}

async function listSeats({ probe, seat: names, model, json }: SeatsOptions): Promise<void> {
  const known = knownSeats();
  const seats = names?.map((name) => withModel(seatNamed(known, name), model)) ?? known;
  if (probe && seats.length === 0 && !json)
    throw new SeatError("There is no seat to probe", `To add one, ${howToAddSeat}.`);
  const listed = await Promise.all(
    seats.map(async (seat) => {
      const nominator = nominatorFor(allowances.probe);
      const result = probe ? await nominator.probeReading(seat) : undefined;
      return describe(seat, nominator.health(seat), result);
    }),
  );
  if (json) printJson({ seats: listed });
  else printLines(render(listed));
  const allWork = listed.length > 0 && listed.every(({ status }) => status === "ok");
  if (probe && !allWork) process.exitCode = exitCodes.seatFailed;
}

export function addSeats(program: Command): void {
  program
    .command("seats")
    .description("list the models that can be asked")
    .option("--probe", "have each read one small file; exit 3 if one fails")
    .option("--seat <name>", "only this seat (repeatable)", collect)
    .addOption(modelOption("use this model on the seats that --seat names"))
    .addOption(jsonOption())
    .addHelpText("after", examples("cx seats", "cx seats --probe --seat claude"))
    .action(listSeats);
}
