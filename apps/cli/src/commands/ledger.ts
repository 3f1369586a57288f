import type { Command } from "commander";
import { examples } from "../help.ts";
import { exportLedger } from "../ledger/export.ts";
import { list } from "../ledger/list.ts";
import { prune, verify } from "../ledger/maintain.ts";
import { moment, shownByDefault, withFilters } from "../ledger/options.ts";
import { listStudies, show, stats } from "../ledger/read.ts";
import { jsonOption, repoOption, reportOption, verboseOption, wholeNumberFrom } from "../options.ts";

export function addLedger(program: Command): void {
  const ledger = program.command("ledger").description("read and maintain the record of Cases");
  const add = (name: string, description: string) =>
    ledger.command(name).description(description).addOption(repoOption()).addOption(jsonOption());

  const paged = (command: Command) =>
    command
      .option("--limit <n>", `at most n (default: ${shownByDefault}, or all as JSON)`, wholeNumberFrom(0))
      .option("--offset <n>", "skip the first n", wholeNumberFrom(0))
      .addOption(reportOption());

  paged(withFilters(add("list", "list the best Case of each claim, newest first")))
    .option("--all", "also the Cases that a better one has superseded")
    .addOption(verboseOption())
    .addHelpText("after", examples("cx ledger list --verdict refuted --since 7d", "cx ledger list --silent"))
    .action(list);
  add("show", "show one Case with all its evidence and studies, or one study")
    .argument("<id>", "its id, or the start of it")
    .addOption(reportOption())
    .addHelpText("after", examples("cx ledger show 3f9a --report case.html"))
    .action(show);
  paged(add("studies", "list studies and audits, newest first"))
    .option("--name <name>", "only these, such as audit or mutation")
    .option("--case <id>", "only those of this Case")
    .addHelpText("after", examples("cx ledger studies --name mutation"))
    .action(listStudies);
  withFilters(ledger.command("export").description("print Cases and their studies as JSON Lines, oldest first"))
    .addOption(repoOption())
    .addHelpText("after", examples("cx ledger export --agent codex --since 30d > codex.jsonl"))
    .action(exportLedger);
  withFilters(add("stats", "count claims by verdict, kind, agent and reason"))
    .addHelpText("after", examples("cx ledger stats --since 30d"))
    .action(stats);
  add("verify", "check the hash chain").addHelpText("after", examples("cx ledger verify")).action(verify);
  add("prune", "remove old Cases, with their studies")
    .option("--before <time>", "those before this date, or older than a span such as 90d", moment)
    .option("--keep <n>", "all but the last n", wholeNumberFrom(0))
    .option("--dry-run", "only count them")
    .addHelpText("after", examples("cx ledger prune --before 90d --dry-run", "cx ledger prune --keep 1000"))
    .action(prune);
}
