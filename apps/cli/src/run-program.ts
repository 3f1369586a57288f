import { hasRemedy, maskSecrets, secretValues } from "@crossexamine/core";
import { codeOf, messageOf } from "@crossexamine/core/internal";
import { neutralise, oneLine } from "@crossexamine/report/internal";
import { SeatError } from "@crossexamine/seats";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { exitCodes } from "./exit-codes.ts";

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

const lastWords = `
cx COMMAND --help gives a command's flags and examples.

Exit codes: 0 nothing to object to; 1 a claim was refuted, or no proof was
found; 2 bad input; 3 a seat failed; 4 internal error.`;

export type AddCommand = (program: Command) => void;

/** Runs the command line with these commands, and turns whatever is thrown into a message and an exit code. */
export async function runProgram(loadCommands: () => Promise<AddCommand[]>): Promise<void> {
  // `cx … | head` closes the pipe early, which is no fault.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? undefined : explain(error)));
  process.on("uncaughtException", (error) => process.exit(explain(error)));

  const program = new Command("cx")
    .description("Checks what coding agents claim, by evidence alone.")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", lastWords)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(`cx: ${oneLine(text.replace(/^error: /, ""), 1000).replace(/\.$/, "")}. See --help.\n`),
    });
  try {
    for (const add of await loadCommands()) add(program);
    await program.helpCommand("help [command]", "show a command's help").parseAsync();
  } catch (error) {
    process.exitCode = explain(error);
  }
}
