import type { Case, Study } from "@crossexamine/core";
import type { CaseFilter, CaseSummary, Ledger, Page } from "@crossexamine/ledger";
import { buildReport, printableJson, type Report, renderCase } from "@crossexamine/report";
import { plural, table } from "@crossexamine/report/internal";
import { quoteOf, standingOf } from "@crossexamine/report/wording";
import { printLines, printPieces, usesColor } from "../io/print.ts";
import { checkReportFiles, writeReportFiles } from "../io/report-output.ts";
import { type FilterOptions, filterOf, limitOf, minuteOf, withLedger } from "./options.ts";

const title = "Cases in the ledger";

const studiesOf = (ledger: Ledger, cases: readonly Case[]) => cases.flatMap(({ id }) => ledger.studies({ caseId: id }));

/** What stands between the braces of an object as `printableJson` prints it. */
const fieldsOf = (object: object) => printableJson(object).slice("{\n".length, -"\n}\n".length);

function addTo(sum: Report["summary"], more: Report["summary"]): void {
  for (const [name, count] of Object.entries(more) as [keyof typeof sum, number][])
    sum[name] = (sum[name] ?? 0) + count;
}

/** A report that holds only one batch of Cases at a time. Its summary comes last, as it is known only then. */
function* asJson(ledger: Ledger, batches: Iterable<Case[]>): Generator<string> {
  const { summary, cases: _, ...opening } = buildReport([], { title });
  const studies: Study[] = [];
  const [start, end] = ['  "cases": [', "\n  ]"];
  yield `{\n${fieldsOf(opening)},\n${start}`;
  let comma = "";
  for (const cases of batches) {
    if (cases.length === 0) continue;
    yield comma + fieldsOf({ cases }).slice(start.length, -end.length);
    comma = ",";
    addTo(summary, buildReport(cases).summary);
    studies.push(...studiesOf(ledger, cases));
  }
  yield `${end},\n${fieldsOf({ ...(studies.length > 0 && { studies }), summary })}\n}\n`;
}

function caseRow(shown: CaseSummary): string[] {
  const { id, createdAt, claim, reason } = shown;
  const { lead, text } = quoteOf(shown, 60);
  return [id, minuteOf(createdAt), standingOf(shown).label, claim.kind, reason.code, lead ? `${lead} ${text}` : text];
}

function* asText(batches: Iterable<Case[]>, total: number, verbose: boolean | undefined): Generator<string> {
  const rows: string[][] = [];
  let count = 0;
  for (const cases of batches) {
    count += cases.length;
    if (verbose) yield cases.map((each) => `${renderCase(each, { color: usesColor() })}\n\n`).join("");
    else rows.push(...cases.map(caseRow));
  }
  const more = count < total ? ` of ${total}; --limit and --offset show others` : "";
  yield `${[...table(rows), `${plural(count, "Case")}${more}.`].join("\n")}\n`;
}

/** A report file is rendered as a whole, so only with one are all the Cases read at once. */
function readBatches(ledger: Ledger, filter: CaseFilter & Page, options: FilterOptions): Iterable<Case[]> {
  if (!options.report) return ledger.batches(filter);
  const cases = ledger.list(filter);
  writeReportFiles(buildReport(cases, { title, studies: studiesOf(ledger, cases) }), options);
  return [cases];
}

/** One scan of the instruction files would fill the short list, so it leaves them out unless they may be what is sought. */
function statementsToLeaveOut(ledger: Ledger, filter: CaseFilter, options: FilterOptions): number {
  const { json, report, statements, kind, via, search, all } = options;
  if (json || report || statements || kind || via || search || all) return 0;
  const count = ledger.stats({ ...filter, statements: true }).total;
  return count < ledger.stats(filter).total ? count : 0;
}

export async function list(options: FilterOptions & Page): Promise<void> {
  checkReportFiles(options);
  const asked = { ...filterOf(options), limit: limitOf(options) };
  await withLedger(options, async (ledger) => {
    const leftOut = statementsToLeaveOut(ledger, asked, options);
    const filter = leftOut > 0 ? { ...asked, statements: false } : asked;
    const batches = readBatches(ledger, filter, options);
    await printPieces(
      options.json ? asJson(ledger, batches) : asText(batches, ledger.stats(filter).total, options.verbose),
    );
    if (leftOut > 0) printLines([`--statements lists the ${plural(leftOut, "statement")} of instruction files.`]);
  });
}
