import { InputError, type Study, verdicts } from "@crossexamine/core";
import type { Ledger, Page } from "@crossexamine/ledger";
import { buildReport, oneLine, type Report, renderExplainedCase, renderStudy } from "@crossexamine/report";
import { plural, table } from "@crossexamine/report/internal";
import { verdictLabels } from "@crossexamine/report/wording";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { checkReportFiles, writeReportFiles } from "../io/report-output.ts";
import { findPlace } from "../place.ts";
import { firstInLedgers } from "../replay/find-case.ts";
import { type FilterOptions, filterOf, limitOf, minuteOf, type Options, withLedger } from "./options.ts";

const studyRow = ({ id, createdAt, name, caseId, headline }: Study) => [
  id,
  minuteOf(createdAt),
  name,
  caseId ?? "-",
  oneLine(headline, 80),
];

export async function listStudies(options: Options & Page & { name?: string; case?: string }): Promise<void> {
  checkReportFiles(options);
  const { name, offset } = options;
  const limit = limitOf(options);
  const studies = await withLedger(options, (ledger) => {
    const caseId = options.case === undefined ? undefined : (ledger.get(options.case)?.id ?? options.case);
    return ledger.studies({ name, caseId, limit, offset });
  });
  const report = buildReport([], { title: "Studies in the ledger", studies });
  writeReportFiles(report, options);
  if (options.json) return printJson({ ...report, studies });
  const more = studies.length === limit ? "; --limit and --offset show any others" : "";
  printLines([
    ...table(studies.map(studyRow)),
    `${studies.length} ${studies.length === 1 ? "study" : "studies"}${more}.`,
  ]);
}

function find(ledger: Ledger, id: string): Report | undefined {
  const found = ledger.get(id);
  if (found) {
    const better = ledger.supersededBy(found.id);
    const notes = better ? [`Its claim is counted by Case ${better}, whose evidence is better or newer.`] : [];
    return buildReport([found], { title: `Case ${found.id}`, notes, studies: ledger.studies({ caseId: found.id }) });
  }
  const [study, other] = id === "" ? [] : ledger.studies({ id, limit: 2 });
  if (!study) return undefined;
  if (other)
    throw new InputError(
      `Several studies start with ${id}, such as ${study.id} and ${other.id}`,
      "Give more of the id.",
    );
  return buildReport([], { title: `Study ${study.id}`, studies: [study] });
}

export async function show(id: string, options: Options): Promise<void> {
  checkReportFiles(options);
  const report = firstInLedgers(await findPlace(options.repo), (ledger) => find(ledger, id));
  if (!report) {
    throw new InputError(`The ledger has no Case ${id}`, "`cx ledger list` and `cx ledger studies` show the ids.");
  }
  writeReportFiles(report, options);
  if (options.json) return printJson(report);
  const color = usesColor();
  const cases = report.cases.flatMap((found) => {
    const facts = Object.entries({ decided: found.createdAt, reason: found.reason.code, ...found.origin });
    const rows = facts.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    return [renderExplainedCase(found, { color }), table(rows).join("\n")];
  });
  printLines([
    [...cases, ...report.notes, ...(report.studies ?? []).map((study) => renderStudy(study, { color }))].join("\n\n"),
  ]);
}

export async function stats(options: FilterOptions): Promise<void> {
  const counted = await withLedger(options, (ledger) => ledger.stats(filterOf(options)));
  if (options.json) return printJson(counted);
  const { total, byVerdict, byKind, byAgent, byReason, breaks } = counted;
  const byLabel = Object.fromEntries(
    verdicts.flatMap((each) => (byVerdict[each] ? [[verdictLabels[each], byVerdict[each]] as const] : [])),
  );
  const groups = Object.entries({ verdict: byLabel, kind: byKind, agent: byAgent, reason: byReason });
  const tables = groups.flatMap(([name, counts]) => {
    const rows = Object.entries(counts).sort(([, one], [, other]) => other - one);
    return rows.length === 0 ? [] : [...table([[name, "Cases"], ...rows]), ""];
  });
  const caught = `The hook caught ${plural(breaks.caught, "broken check")}, and the agent then repaired ${breaks.repaired}.`;
  printLines([...tables, ...(breaks.caught > 0 ? [caught] : []), `${plural(total, "Case")}.`]);
}
