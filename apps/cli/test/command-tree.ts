import { readSteps } from "@crossexamine/ecosystems";
import { Command } from "commander";
import { loadCommands } from "../src/program.ts";

const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];

export const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());

/** The program, and its commands that have no subcommands. They parse their arguments and do nothing. */
export async function commandTree() {
  const program = new Command("cx").exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
  for (const add of await loadCommands()) add(program);
  const leaves = withDescendants(program).filter(({ commands }) => commands.length === 0);
  for (const leaf of leaves) leaf.action(() => {});
  return { program, leaves };
}

/** Throws unless each call of cx in a shell line has a real command, flags and values. Returns how many there are. */
export async function parseCalls(line) {
  const calls = readSteps(line).filter(({ argv }) => argv.includes("cx"));
  for (const { argv } of calls) {
    const { program } = await commandTree();
    await program.parseAsync(argv.slice(argv.indexOf("cx") + 1), { from: "user" }).catch((error) => {
      if (error.exitCode !== 0) throw new Error(`${line}: ${error.message}`);
    });
  }
  return calls.length;
}
