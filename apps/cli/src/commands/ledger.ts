import { type Case, claimKinds, InputError, type Verdict, verdicts } from "@crossexamine/core";
import { type CaseFilter, type Ledger, openLedger } from "@crossexamine/ledger";
import { buildReport, oneLine, plural, renderCase, table, verdictLabels } from "@crossexamine/report";
import { pruneSnapshots } from "@crossexamine/verifier";
import { type Command, InvalidArgumentError, Option } from "commander";
import { exitCodes } from "../exit-codes.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { checkReportFiles, type OutputOptions, writeReportFiles } from "../io/report-output.ts";
import { jsonOption, repoOption, reportOption, verboseOption, wholeNumberFrom } from "../options.ts";
import { findPlace, ledgerFolder } from "../place.ts";

type Options = OutputOptions & { repo?: string };
type FilterOptions = Options & Omit<CaseFilter, "verdicts" | "text"> & { verdict?: Verdict[]; search?: string };

const shownByDefault = 50;
const spans: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** A span such as `7d` counts back from now; the ledger itself checks anything else. */
function moment(text: string): Date | string {
  const [, amount, unit = ""] = /^(\d{1,5})([mhdw])$/.exec(text) ?? [];
  return amount === undefined ? text : new Date(Date.now() - Number(amount) * (spans[unit] ?? 0));
}

function collectVerdicts(text: string, earlier: Verdict[] = []): Verdict[] {
  const verdict = verdicts.find((known) => known === text || verdictLabels[known] === text);
  if (!verdict) throw new InvalidArgumentError(`Choose from: ${verdicts.join(", ")}.`);
  return [...earlier, verdict];
}

const withFilters = (command: Command) =>
  command
    .option("--verdict <verdict>", "only this verdict (repeatable)", collectVerdicts)
    .option("--silent", "the Silence Ledger: claims that could not be settled")
    .addOption(new Option("--kind <kind>", "only this kind of claim").choices(claimKinds))
    .option("--agent <name>", "only this agent's, such as claude-code")
    .option("--via <name>", "only those from examine, hook or commit")
    .option("--session <id>", "only this session's")
    .option("--since <time>", "from this date, or span such as 7d", moment)
    .option("--until <time>", "before this date, or span", moment)
    .option("--search <text>", "with this text in the quote, reason, command or failing test");

const filterOf = (options: FilterOptions): CaseFilter => ({
  ...options,
  verdicts: options.verdict,
  text: options.search,
});

async function withLedger<T>({ repo }: Options, use: (ledger: Ledger) => T): Promise<T> {
  const ledger = openLedger(ledgerFolder((await findPlace(repo)).repository));
  try {
    return use(ledger);
  } finally {
    ledger.close();
  }
}

function row({ id, createdAt, verdict, claim, reason }: Case): string[] {
  const time = `${createdAt.slice(0, 16).replace("T", " ")}Z`;
  return [id, time, verdictLabels[verdict], claim.kind, reason.code, oneLine(claim.text, 60)];
}

async function list(options: FilterOptions & { limit?: number; offset?: number }): Promise<void> {
  checkReportFiles(options);
  const limit = options.limit ?? (options.json || options.report ? undefined : shownByDefault);
  const filter = filterOf(options);
  const [cases, { total }] = await withLedger(
    options,
    (ledger) => [ledger.list({ ...filter, limit }), ledger.stats(filter)] as const,
  );
  const report = buildReport(cases);
  writeReportFiles(report, options);
  if (options.json) return printJson(report);
  const lines = options.verbose
    ? cases.map((each) => `${renderCase(each, { color: usesColor() })}\n`)
    : table(cases.map(row));
  const more = cases.length < total ? ` of ${total}; --limit and --offset show others` : "";
  printLines([...lines, `${plural(cases.length, "Case")}${more}.`]);
}

async function show(id: string, options: Options): Promise<void> {
  const found = await withLedger(options, (ledger) => ledger.get(id));
  if (!found) throw new InputError(`The ledger has no Case ${id}`, "`cx ledger list` shows the ids.");
  if (options.json) return printJson(buildReport([found]));
  const facts = Object.entries({ decided: found.createdAt, reason: found.reason.code, ...found.origin });
  const rows = facts.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  printLines([renderCase(found, { color: usesColor(), verbose: true }), "", ...table(rows)]);
}

async function stats(options: FilterOptions): Promise<void> {
  const counted = await withLedger(options, (ledger) => ledger.stats(filterOf(options)));
  if (options.json) return printJson(counted);
  const { total, byVerdict, byKind, byAgent, byReason } = counted;
  const groups = Object.entries({ verdict: byVerdict, kind: byKind, agent: byAgent, reason: byReason });
  const tables = groups.flatMap(([name, counts]) => {
    const rows = Object.entries(counts).sort(([, one], [, other]) => other - one);
    return rows.length === 0 ? [] : [...table([[name, "Cases"], ...rows]), ""];
  });
  printLines([...tables, `${plural(total, "Case")}.`]);
}

async function verify(options: Options): Promise<void> {
  const result = await withLedger(options, (ledger) => ledger.verify());
  if (!result.ok) process.exitCode = exitCodes.objection;
  if (options.json) return printJson(result);
  const intact = `The ledger is intact: ${plural(result.checked, "Case")}${result.head ? `, head ${result.head}` : ""}.`;
  printLines(
    result.ok
      ? [intact]
      : [...result.problems.map(({ message }) => oneLine(message, 500)), "The ledger is not intact."],
  );
}

async function prune(options: Options & { before?: Date | string; keep?: number; dryRun?: boolean }): Promise<void> {
  if (options.before === undefined && options.keep === undefined) {
    throw new InputError("Nothing says which Cases to remove", "Give --before, such as --before 90d, or --keep.");
  }
  const result = await withLedger(options, (ledger) => ledger.prune(options));
  const { repository } = await findPlace(options.repo);
  if (repository && !options.dryRun) await pruneSnapshots(repository);
  if (options.json) return printJson({ ...result, dryRun: options.dryRun ?? false });
  printLines([
    `${options.dryRun ? "Would remove" : "Removed"} ${plural(result.removed, "Case")}; ${result.kept} kept.`,
  ]);
}

export function addLedger(program: Command): void {
  const ledger = program.command("ledger").description("read and maintain the record of Cases");
  const add = (name: string, description: string) =>
    ledger.command(name).description(description).addOption(repoOption()).addOption(jsonOption());

  withFilters(add("list", "list Cases, newest first"))
    .option("--limit <n>", `at most n (default: ${shownByDefault}, or all as JSON)`, wholeNumberFrom(0))
    .option("--offset <n>", "skip the first n", wholeNumberFrom(0))
    .addOption(verboseOption())
    .addOption(reportOption())
    .action(list);
  add("show", "show one Case with all its evidence").argument("<case>", "its id, or the start of it").action(show);
  withFilters(add("stats", "count Cases by verdict, kind, agent and reason")).action(stats);
  add("verify", "check the hash chain").action(verify);
  add("prune", "remove old Cases")
    .option("--before <time>", "those before this date, or older than a span such as 90d", moment)
    .option("--keep <n>", "all but the last n", wholeNumberFrom(0))
    .option("--dry-run", "only count them")
    .action(prune);
}
