import { codeOf, hasRemedy, messageOf, withRemedy } from "@crossexamine/core";
import { neutralise, oneLine } from "@crossexamine/report";
import { SeatError } from "@crossexamine/seats";
import { CommanderError } from "commander";
import { exitCodes } from "./exit-codes.ts";
import { masked } from "./io/masked.ts";

/** Any call to the system can meet these, and none of them is a fault of ours. */
const systemRemedies = new Map([
  ["ENOSPC", "Free some disk space."],
  ["EDQUOT", "Free some disk space."],
  ["EROFS", "Make that folder writable."],
  ["EACCES", "Check its permissions."],
  ["EMFILE", "Raise the limit on open files, with ulimit -n."],
]);

function adviceOn(error: unknown): string | undefined {
  const message = messageOf(error);
  if (message.endsWith("uv_cwd")) return "The current folder has been removed. Change to another.";
  const remedy = hasRemedy(error) ? error.remedy : systemRemedies.get(codeOf(error) ?? "");
  return remedy === undefined ? undefined : withRemedy({ message, remedy });
}

/** Prints what went wrong, and returns the exit code for it. */
export function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.fine : exitCodes.badInput;
  const advice = adviceOn(error);
  if (advice !== undefined) {
    process.stderr.write(`cx: ${oneLine(masked(advice), 2000)}\n`);
    return error instanceof SeatError ? exitCodes.seatFailed : exitCodes.badInput;
  }
  const trace = (error instanceof Error && error.stack) || messageOf(error);
  process.stderr.write(`cx: internal error. Please report it, with these lines:\n${neutralise(masked(trace))}\n`);
  return exitCodes.internal;
}
