import { codeOf, maskSecrets, messageOf, secretValues } from "@crossexamine/core";
import { neutralise, oneLine } from "@crossexamine/report";
import { SeatError } from "@crossexamine/seats";
import { CommanderError } from "commander";
import { exitCodes } from "./exit-codes.ts";
import { createProgram } from "./program.ts";

/** The libraries' own errors all carry a remedy; any other is a fault of ours. */
const hasRemedy = (error: unknown): error is Error & { remedy: string } =>
  error instanceof Error && "remedy" in error && typeof error.remedy === "string";

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.fine : exitCodes.badInput;
  const masked = (text: string) => maskSecrets(text, secretValues(process.env));
  if (hasRemedy(error)) {
    const cause = error.message.replace(/[^.?]$/, "$&.");
    process.stderr.write(`cx: ${oneLine(masked(`${cause} ${error.remedy}`), 2000)}\n`);
    return error instanceof SeatError ? exitCodes.seatFailed : exitCodes.badInput;
  }
  const trace = (error instanceof Error && error.stack) || messageOf(error);
  process.stderr.write(`cx: internal error. Please report it, with these lines:\n${neutralise(masked(trace))}\n`);
  return exitCodes.internal;
}

// `cx … | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? undefined : explain(error)));
process.on("uncaughtException", (error) => process.exit(explain(error)));

try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
