import { codeOf } from "@crossexamine/core";
import { oneLine } from "@crossexamine/report";
import { registerUserEcosystems } from "@crossexamine/supervisor/plugins";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { explain } from "./explain.ts";

const lastWords = `
cx COMMAND --help gives a command's flags and examples.

Exit codes: 0 nothing to object to; 1 a claim was refuted, or no proof was
found; 2 bad input; 3 a seat failed; 4 internal error.`;

/** These must work even if one of the user's ecosystems is broken. `cx doctor` loads them itself, to report on them. */
const withoutEcosystems = /^(?:doctor|uninstall|help|-.*|)$/;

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
    // This comes first, because the choices of some flags depend on the ecosystems.
    if (!withoutEcosystems.test(process.argv[2] ?? "")) await registerUserEcosystems();
    for (const add of await loadCommands()) add(program);
    await program.helpCommand("help [command]", "show a command's help").parseAsync();
  } catch (error) {
    process.exitCode = explain(error);
  }
}
