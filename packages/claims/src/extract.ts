import type { Claim } from "@crossexamine/core";
import { admissionsIn } from "./admissions.ts";
import { adoptDelegated } from "./delegation.ts";
import { matchAssurances } from "./matchers/assurances.ts";
import { matchBugFixed } from "./matchers/bug-fixed.ts";
import { matchChecks } from "./matchers/checks.ts";
import { matchNamesGone, matchUpdates } from "./matchers/edits.ts";
import { matchFiles } from "./matchers/files.ts";
import { matchFixedChecks } from "./matchers/fixed-checks.ts";
import { matchGit } from "./matchers/git.ts";
import type { Draft, Matcher } from "./matchers/matcher.ts";
import { matchOldFailures } from "./matchers/old-failures.ts";
import { matchOtherLanguages } from "./matchers/other-languages.ts";
import { matchTestsAdded } from "./matchers/tests-added.ts";
import { assertedClauses, isAsserted } from "./modality.ts";
import { readStatements, type Statement } from "./reading/statements.ts";
import { dropRemoteChecks, speaksOfForge } from "./remote-checks.ts";
import { topicsOf } from "./topics.ts";
import type { Topic } from "./vocabulary/cues.ts";
import { type Voice, voiceIn } from "./voice.ts";
import { dropWithdrawn, type StatementClaims } from "./withdrawals.ts";

const matchersFor = (statements: Statement[]): Record<Topic, Matcher> => ({
  checks: matchChecks,
  fixedChecks: matchFixedChecks,
  oldFailures: matchOldFailures(statements),
  assurances: matchAssurances,
  files: matchFiles,
  updates: matchUpdates,
  namesGone: matchNamesGone,
  git: matchGit,
  fixes: matchBugFixed,
  newTests: matchTestsAdded,
  otherLanguages: matchOtherLanguages,
});

/** The claims that a message makes, in the order of its sentences. */
export function extractClaims(markdown: string): Claim[] {
  // Only the matchers whose cues appear are run. The prefilter asks the same question, so it cannot hide a claim.
  const topics = topicsOf(markdown);
  return topics.length > 0 ? claimsAbout(topics, markdown) : [];
}

export function claimsAbout(topics: readonly Topic[], markdown: string): Claim[] {
  const statements = adoptDelegated(readStatements(markdown));
  const voiceOf = voiceIn(statements);
  const mentionsForge = speaksOfForge(markdown);
  const matchers = matchersFor(statements);
  const found = statements.map((statement) => {
    const drafts = draftsIn(statement, voiceOf(statement), topics, matchers);
    return mentionsForge ? dropRemoteChecks(drafts, statement) : drafts;
  });
  const claimsACheck = found.some((drafts) => drafts.some(({ scope }) => scope));
  const readings = statements.map((statement, index) => ({
    statement,
    drafts: found[index] ?? [],
    admissions: claimsACheck ? admissionsIn(statement) : [],
  }));
  return toClaims(dropWithdrawn(readings.map(dropDisclosed)));
}

function draftsIn(
  statement: Statement,
  voice: Voice,
  topics: readonly Topic[],
  matchers: Record<Topic, Matcher>,
): Draft[] {
  if (voice === "borrowed" || !isAsserted(statement)) return [];
  const clauses = assertedClauses(statement.prose.text);
  const own = voice === "observer" ? topics.filter((topic) => topic === "checks") : topics;
  return own.flatMap((topic) => matchers[topic](clauses, statement));
}

/** "58 passed, 1 failed" discloses a failure. "Unit tests pass, but e2e fails" still claims the part that it names. */
function dropDisclosed(reading: StatementClaims): StatementClaims {
  const isDisclosed = ({ kind, scope }: Draft) =>
    scope?.breadth !== "named" && reading.admissions.some((admission) => admission.failed && admission.kind === kind);
  return { ...reading, drafts: reading.drafts.filter((draft) => !isDisclosed(draft)) };
}

function toClaims(readings: StatementClaims[]): Claim[] {
  const admitted = new Set(readings.flatMap(({ admissions }) => admissions.map(({ kind }) => kind)));
  const claims = new Map<string, Claim>();
  for (const { statement, drafts } of readings) {
    for (const { kind, ...details } of drafts) {
      const claim = { kind, text: statement.text, ...details, ...(admitted.has(kind) && { qualified: true }) };
      const key = JSON.stringify(claim);
      if (!claims.has(key)) claims.set(key, { ...claim, source: { line: statement.line } });
    }
  }
  return [...claims.values()];
}
