import { once } from "node:events";
import type { CaseFilter, Ledger } from "@crossexamine/ledger";
import { printableJson } from "@crossexamine/report";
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
    yield { type: "case", ...each };
    for (const study of ledger.studies({ caseId: each.id, oldestFirst: true })) yield { type: "study", ...study };
  }
  for (const study of studiesOfNoCase(ledger, filter)) yield { type: "study", ...study };
}

export function exportLedger(options: FilterOptions): Promise<void> {
  return withLedger(options, async (ledger) => {
    for (const record of records(ledger, filterOf(options))) {
      if (!process.stdout.write(printableJson({ schemaVersion: 1, ...record }, 0))) await once(process.stdout, "drain");
    }
  });
}
