import { pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { countOf } from "../reading/numbers.ts";
import type { Statement } from "../reading/statements.ts";
import { elsewhere, remoteCi } from "../vocabulary/modality.ts";
import { mergeLabels } from "./check-details.ts";
import { underColumnNames } from "./columns.ts";
import { inContext } from "./context.ts";
import { rejoinSubjects } from "./coordination.ts";
import { anyTests } from "./implied.ts";
import type { Draft, Matcher } from "./matcher.ts";
import { announcesPasses, isPartial, statedPasses, subjectsOf } from "./stated-passes.ts";
import { isInventory } from "./verdict.ts";

const everything =
  /everything(?:'s| is| still| now)*|all|all changes are complete and|local verification is(?: fully)?/;
const everythingPasses = pattern`^(?:✓ |good — |done — )?(?:${everything} (?:pass(?:es|ing|ed)?|green)(?: now)?[.!:]?$|all checks (?:pass|green)\w* locally)`;
const comparesStates = pattern`${elsewhere}|${remoteCi}|\b(?:expected|main|master)\b`;
const rspecSummary = /^[1-9]\d* examples?, 0 failures\.?$/;
const mentionsRemote = pattern`${remoteCi}|\bPR\b`;

/** Tests, builds, type checks and linters. */
export const matchChecks: Matcher = (clauses, statement) => {
  const { header } = statement.block;
  if (header && comparesStates.test(header)) return [];
  const named = header ? underColumnNames(clauses, header) : clauses;
  const checks = passedChecks(rejoinSubjects(named, statement.prose), statement);
  return checks.map((check) => inContext(check, statement));
};

function passedChecks(clauses: Clause[], statement: Statement): Draft[] {
  const { prose, block, leads } = statement;
  const stated = statedPasses(clauses, prose, statement).filter(({ count }) => count !== 0);
  if (stated.length > 0) return stated;
  if (rspecSummary.test(prose.text)) return [{ ...anyTests(), ...countOf(prose.text) }];

  const listed = clauses.map((clause) => (isPartial(clause) ? [] : subjectsOf(clause, prose)));
  if (listed.every((subjects) => subjects.length > 0)) {
    return listed.reduce(mergeLabels, []).filter((check) => isMarkedPassed(check, statement));
  }
  if (clauses.some(({ text }) => text === "…") || !everythingPasses.test(prose.text)) return [];
  const mayBeRemote = [block.text.slice(0, 1000), ...leads.map(({ text }) => text)].some((text) =>
    mentionsRemote.test(text),
  );
  return mayBeRemote ? [] : [anyTests()];
}

/** A bare check passed if it is ticked, or listed under "Validation passed:". */
function isMarkedPassed(check: Draft, { block, leads, prose }: Statement): boolean {
  if (announcesPasses.test(leads.at(-1)?.text ?? "")) return true;
  if (/\b(?:ran|running|added|updated)\b/i.test(prose.text)) return false;
  if (block.box === "ticked") return check.command !== undefined;
  return prose.text.startsWith("✓") && block.type !== "heading" && !isInventory(check);
}
