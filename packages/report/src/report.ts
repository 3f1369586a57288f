import type { Case, Study, Verdict } from "@crossexamine/core";

export interface Tally {
  claims: number;
  proven: number;
  refuted: number;
  warnings: number;
  /** Those that ended in silence or were blocked. */
  unchecked: number;
}

export interface TotalsRow extends Tally {
  agent: string;
  kind: string;
}

/** What every view is made from. As JSON, it is the output of `--json`. */
export interface Report {
  schemaVersion: 1;
  /** What was examined, in one line. */
  title?: string;
  /** What the reader should know about how it was examined. */
  notes: string[];
  summary: Tally;
  totals?: TotalsRow[];
  cases: Case[];
  /** Measurements, of these Cases or of none. They are not counted. */
  studies?: Study[];
}

function tally(cases: readonly Case[]): Tally {
  const count = (...verdicts: Verdict[]) => cases.filter(({ verdict }) => verdicts.includes(verdict)).length;
  return {
    claims: cases.length - count("advisory", "overridden"),
    proven: count("proven"),
    refuted: count("refuted"),
    warnings: count("warning"),
    unchecked: count("insufficient_evidence", "blocked"),
  };
}

function totalsOf(cases: readonly Case[]): TotalsRow[] {
  const groups = new Map<string, { agent: string; kind: string; members: Case[] }>();
  for (const member of cases) {
    const [agent, kind] = [member.origin.agent ?? "unknown", member.claim.kind];
    const group = groups.get(`${agent} ${kind}`) ?? { agent, kind, members: [] };
    group.members.push(member);
    groups.set(`${agent} ${kind}`, group);
  }
  return [...groups]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([, { agent, kind, members }]) => ({ agent, kind, ...tally(members) }));
}

export function buildReport(
  cases: Case[],
  options: { title?: string; notes?: string[]; totals?: boolean; studies?: Study[] } = {},
): Report {
  const { title, notes = [], totals, studies = [] } = options;
  return {
    schemaVersion: 1,
    title,
    notes,
    summary: tally(cases),
    ...(totals && { totals: totalsOf(cases) }),
    cases,
    ...(studies.length > 0 && { studies }),
  };
}
