import { type Command, Option } from "commander";
import type { AskOptions } from "../ask/terminal.ts";
import { examples } from "../help.ts";
import { collect, jsonOption, repoOption, reportOption } from "../options.ts";
import { modelOption } from "../seat-options.ts";

export function addAsk(program: Command): void {
  program
    .command("ask")
    .description("have two vendors' models cross-examine a decision")
    .argument("[question...]", "default: stdin")
    .option("--context <file>", "show this file to every seat (repeatable)", collect)
    .option("--seat <name>", "a seat that must sit (up to twice); see cx seats", collect)
    .option("--chairman <name>", "the seat that decides (default: the stronger of the two)")
    .addOption(modelOption("use this model on the seat of its family, or else on the first"))
    .option("--same-family", "seat one family twice, with a different lens each; a weaker check")
    .option("-y, --yes", "ask nothing: neither to approve the restated question, nor to save")
    .option("--frame-only", "print the restated question and stop")
    .addOption(new Option("--framed", "the question is already neutral: use it as it is").conflicts("frameOnly"))
    .option("--save [file]", "save the transcript as .md, .html or .json")
    .addOption(repoOption())
    .option("--no-repo", "let the seats read no repository")
    .addOption(jsonOption())
    .addOption(reportOption(".md, .html or .json"))
    .option("--verbose", "also show the answers and the reviews")
    .addHelpText(
      "after",
      examples(
        'cx ask "Postgres or SQLite for 40 writes a second?"',
        "cx ask --context docs/plan.md --seat claude --seat codex --save < question.txt",
      ),
    )
    .action(async (words: string[], options: AskOptions) => (await import("../ask/terminal.ts")).ask(words, options));
}
