import type { Command } from "commander";
import { exportLedger } from "../ledger/export.ts";
import { prune, verify } from "../ledger/maintain.ts";
import { moment, withFilters } from "../ledger/options.ts";
import { list, listStudies, show, shownByDefault, stats } from "../ledger/read.ts";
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

  paged(withFilters(add("list", "list Cases, newest first")))
    .addOption(verboseOption())
    .action(list);
  add("show", "show one Case with all its evidence and studies, or one study")
    .argument("<id>", "its id, or the start of it")
    .addOption(reportOption())
    .action(show);
  paged(add("studies", "list studies and audits, newest first"))
    .option("--name <name>", "only these, such as audit or mutation")
    .option("--case <id>", "only those of this Case")
    .action(listStudies);
  withFilters(ledger.command("export").description("print Cases and their studies as JSON Lines, oldest first"))
    .addOption(repoOption())
    .action(exportLedger);
  withFilters(add("stats", "count Cases by verdict, kind, agent and reason")).action(stats);
  add("verify", "check the hash chain").action(verify);
  add("prune", "remove old Cases, with their studies")
    .option("--before <time>", "those before this date, or older than a span such as 90d", moment)
    .option("--keep <n>", "all but the last n", wholeNumberFrom(0))
    .option("--dry-run", "only count them")
    .action(prune);
}
