import { InputError } from "@crossexamine/core";
import { type Command, Option } from "commander";
import { examples } from "../help.ts";
import { formatOption, jsonOption, pluginOption, wholeNumberFrom } from "../options.ts";
import { printSessions } from "../slice/list.ts";
import { includable, parseIncluded, type SliceOptions } from "../slice/options.ts";
import { printTurns } from "../slice/show.ts";

function slice(path: string | undefined, options: SliceOptions): Promise<void> {
  if (options.list && path === undefined) return printSessions(options);
  if (options.list) throw new InputError("--list takes no transcript", "Leave out one or the other.");
  if (path === undefined)
    throw new InputError("No transcript was named", "`cx slice --list` shows those of this folder.");
  return printTurns(path, options);
}

export function addSlice(program: Command): void {
  program
    .command("slice")
    .description("show a transcript as turns, or list sessions")
    .argument("[transcript]", "an agent's session file")
    .option("--last <n>", "only the last n turns, read from the end, or the n newest sessions", wholeNumberFrom(1))
    .option("--max-chars <n>", "the size of each turn as text", wholeNumberFrom(1), 4000)
    .option("--with <names>", `also read any of ${includable.join(", ")}, or all`, parseIncluded)
    .addOption(new Option("--markdown", "print the session for a person, with diffs and tokens").conflicts("json"))
    .addOption(
      new Option("--atif", "print the session as an ATIF trajectory, for evaluation tools").conflicts([
        "json",
        "markdown",
        "list",
      ]),
    )
    .addOption(new Option("--list", "list this repository's sessions, newest first").conflicts(["markdown", "with"]))
    .addOption(
      new Option("--everywhere", "list the sessions of all folders")
        .implies({ list: true })
        .conflicts(["markdown", "with"]),
    )
    .addOption(formatOption())
    .addOption(pluginOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "cx slice --list",
        "cx slice session.jsonl --last 2",
        "cx slice session.jsonl --markdown > session.md",
        "cx slice session.jsonl --atif > trajectory.json",
        "cx slice session.jsonl --json --with usage,todos",
        "cx slice session.log --plugin ./my-format.js --json",
      ),
    )
    .action(slice);
}
