import type { Command } from "commander";
import { examples } from "../help.ts";

/** This adds only the help, because bin/cx.js runs the hook itself, before any of this program is loaded. */
export function addHook(program: Command): void {
  program
    .command("hook")
    .description("answer an agent's hook, whose payload is on stdin (installed by `cx init`)")
    .option("--agent <name>", "the agent that calls; only a hint")
    .option("--wake", "wait for the checks that outlast a stop, and print the bounce if one of them breaks")
    .option("--commit-msg <file>", "examine a commit message against the staged tree, and exit 1 if it is refuted")
    .addHelpText("after", examples("cx hook --agent claude < payload.json"));
}
