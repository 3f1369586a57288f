import { neutralise } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { openTranscript, renderTurn, type Turn } from "@crossexamine/slicer";
import type { Command } from "commander";
import { examples } from "../help.ts";
import { printJson, printLines } from "../io/print.ts";
import { formatOption, jsonOption, pluginOption, wholeNumberFrom } from "../options.ts";
import { type TranscriptOptions, transcriptOptions } from "../transcripts.ts";

interface SliceOptions extends TranscriptOptions {
  last?: number;
  maxChars: number;
  json?: boolean;
}

async function slice(path: string, options: SliceOptions): Promise<void> {
  const { problems, ...opening } = await transcriptOptions(options);
  const transcript = await openTranscript(path, opening);
  const turns = options.last === undefined ? transcript.turns() : await transcript.lastTurns(options.last);

  if (options.json) {
    const all: Turn[] = [];
    for await (const turn of turns) all.push(turn);
    return printJson({ format: transcript.format, turns: all, problems });
  }
  let count = 0;
  for await (const turn of turns) {
    count++;
    printLines([neutralise(renderTurn(turn, { budget: options.maxChars })), "", "─".repeat(40), ""]);
  }
  printLines([`${plural(count, "turn")} (${transcript.format}).`]);
}

export function addSlice(program: Command): void {
  program
    .command("slice")
    .description("show a transcript as turns")
    .argument("<transcript>", "an agent's session file")
    .option("--last <n>", "only the last n turns, read from the end", wholeNumberFrom(1))
    .option("--max-chars <n>", "the size of each turn as text", wholeNumberFrom(1), 4000)
    .addOption(formatOption())
    .addOption(pluginOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("cx slice session.jsonl --last 2", "cx slice session.log --plugin ./my-format.js --json"),
    )
    .action(slice);
}
