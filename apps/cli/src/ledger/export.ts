import type { CaseFilter, Ledger } from "@crossexamine/ledger";
import { printableJson } from "@crossexamine/report";
import { printPieces } from "../io/print.ts";
import { type FilterOptions, filterOf, withLedger } from "./options.ts";

const studiesAtOnce = 50;

/** A filter on anything but time asks for certain Cases, and these studies have none. */
function* studiesOfNoCase(ledger: Ledger, filter: CaseFilter) {
  const { since, until, verdicts, silent, kind, agent, via, session, text } = filter;
  if ([verdicts, silent, kind, agent, via, session, text].some((condition) => condition !== undefined)) return;
  for (let offset = 0; ; offset += studiesAtOnce) {
    const studies = ledger.studies({ caseId: null, since, until, limit: studiesAtOnce, offset, oldestFirst: true });
    yield* studies;
    if (studies.length < studiesAtOnce) return;
  }
}

function* records(ledger: Ledger, filter: CaseFilter) {
  for (const each of ledger.scan(filter)) {
    yield { type: "case", ...each, supersededBy: ledger.supersededBy(each.id) };
    for (const study of ledger.studies({ caseId: each.id, oldestFirst: true })) yield { type: "study", ...study };
  }
  for (const study of studiesOfNoCase(ledger, filter)) yield { type: "study", ...study };
}

function* lines(ledger: Ledger, filter: CaseFilter) {
  for (const record of records(ledger, filter)) yield printableJson({ schemaVersion: 1, ...record }, 0);
}

export const exportLedger = (options: FilterOptions): Promise<void> =>
  withLedger(options, (ledger) => printPieces(lines(ledger, filterOf(options))));
