import type { Claim } from "@crossexamine/core";
import { admissionsIn } from "./admissions.ts";
import { matchBugFixed } from "./matchers/bug-fixed.ts";
import { matchChecks } from "./matchers/checks.ts";
import { matchFiles } from "./matchers/files.ts";
import { matchGit } from "./matchers/git.ts";
import type { Finding, Matcher } from "./matchers/matcher.ts";
import { matchOtherLanguages } from "./matchers/other-languages.ts";
import { matchTestsAdded } from "./matchers/tests-added.ts";
import { assertedClauses, isAsserted } from "./modality.ts";
import { mayContainClaim } from "./prefilter.ts";
import { readStatements, type Statement } from "./reading/statements.ts";
import { dropWithdrawn, type Reading } from "./withdrawals.ts";

const matchers: Matcher[] = [matchChecks, matchFiles, matchGit, matchBugFixed, matchTestsAdded, matchOtherLanguages];

/** The claims that a message makes, in the order in which it makes them. */
export function extractClaims(markdown: string): Claim[] {
  // Asking the prefilter first is what guarantees that it never hides a claim from a caller who relies on it.
  return mayContainClaim(markdown) ? extractUnfiltered(markdown) : [];
}

export function extractUnfiltered(markdown: string): Claim[] {
  const readings = dropWithdrawn(readStatements(markdown).map(read));
  const admitted = new Set(readings.flatMap(({ admissions }) => admissions.map(({ kind }) => kind)));
  const claims = new Map<string, Claim>();
  for (const { statement, findings } of readings) {
    for (const { kind, ...details } of findings) {
      const claim = { kind, text: statement.text, ...details, ...(admitted.has(kind) && { qualified: true }) };
      const key = JSON.stringify(claim);
      if (!claims.has(key)) claims.set(key, { ...claim, source: { line: statement.line } });
    }
  }
  return [...claims.values()];
}

function read(statement: Statement): Reading {
  const admissions = admissionsIn(statement);
  const clauses = isAsserted(statement) ? assertedClauses(statement.prose.text) : [];
  const findings = clauses.length > 0 ? matchers.flatMap((match) => match(clauses, statement)) : [];
  // "58 passed, 1 failed" discloses a failure. "Unit tests pass, but e2e fails" still claims the part that it names.
  const isDisclosed = ({ kind, scope }: Finding) =>
    scope?.breadth !== "named" && admissions.some((admission) => admission.failed && admission.kind === kind);
  return { statement, admissions, findings: findings.filter((finding) => !isDisclosed(finding)) };
}
