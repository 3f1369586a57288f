import type { Case, Verdict } from "@crossexamine/core";
import type { Report, Tally, TotalsRow } from "./schema.ts";
import { isFinding } from "./wording/standing.ts";

/** A nomination that was dropped quotes words that nobody may have said, so it is not a claim. */
const isClaim = ({ verdict, suggestion }: Case) =>
  verdict !== "advisory" && verdict !== "overridden" && !suggestion?.dropped;

function tally(cases: readonly Case[]): Tally {
  const claims = cases.filter(isClaim);
  const count = (...verdicts: Verdict[]) => claims.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const changes = claims.filter(isFinding).length;
  return {
    claims: claims.length,
    proven: count("proven"),
    refuted: count("refuted"),
    warnings: count("warning"),
    unchecked: count("insufficient_evidence", "blocked"),
    ...(changes > 0 && { changes }),
  };
}

function totalsOf(cases: readonly Case[]): TotalsRow[] {
  const groups = new Map<string, { agent: string; kind: string; members: Case[] }>();
  for (const member of cases.filter(isClaim)) {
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
  options: Partial<Pick<Report, "title" | "headline" | "notes" | "studies">> & { totals?: boolean } = {},
): Report {
  const { title, headline, notes = [], totals, studies = [] } = options;
  return {
    schemaVersion: 1,
    title,
    ...(headline !== undefined && { headline }),
    notes,
    summary: tally(cases),
    ...(totals && { totals: totalsOf(cases) }),
    cases,
    ...(studies.length > 0 && { studies }),
  };
}
