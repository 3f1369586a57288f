import type { AgentClaimKind } from "@crossexamine/core";
import type { Admission } from "./admissions.ts";
import type { Draft } from "./matchers/matcher.ts";
import { anyOf, pattern } from "./pattern.ts";
import { spansIn } from "./reading/inline.ts";
import type { Statement } from "./reading/statements.ts";

export interface StatementClaims {
  statement: Statement;
  drafts: Draft[];
  admissions: Admission[];
}

const secondThoughts = pattern`^${anyOf`actually, wait, correction, edit, update, oops, sorry, hmm, on second look, turns out, no`}[,: —]`;
const retraction = anyOf`scratch that, I take (?:that|it) back, I misspoke, I spoke too soon, (?:ignore|disregard) (?:that|the above),
  (?:that|this)(?:'s| is| was| claim was| statement was) (?:wrong|false|incorrect|not true|premature)(?=[.,:;!]| —|$)`;
const undid = anyOf`undid, reverted, reset, rolled back, dropped, backed out`;
const undoings: [AgentClaimKind, RegExp][] = [
  [
    "committed",
    pattern`${undid} (?:the|that|my|this) commit\b|\b(?:the|that) commit (?:failed|was (?:rejected|aborted))`,
  ],
  ["pushed", /\b(?:the|that) push (?:failed|was rejected|did(?: not|n't) go through)/i],
  ["bug_fixed", pattern`${undid} (?:the|that|my) fix\b|\b(?:the|that|my) fix (?:did|does)(?: not|n't) (?:work|help)`],
];
const restores = anyOf`restored, recreated, re-added, (?:put|brought) .{0,40}back`;
const movesAway = anyOf`renamed, moved, deleted, removed`;
const cleansUp = /\b(?:deleted|removed|cleaned up) (?:it|them|the (?:temp\w* )?files?)\b(?! from)/i;

/** Drops each draft that a later statement takes back. It walks backwards, so every statement is read once. */
export function dropWithdrawn(readings: StatementClaims[]): StatementClaims[] {
  const withdrawn = new Set<string>();
  const keyOf = ({ kind, path }: Draft) => `${kind} ${path}`;
  const kept: StatementClaims[] = [];
  let next = "";

  for (const reading of readings.toReversed()) {
    const { prose } = reading.statement;
    const isGone = (draft: Draft) =>
      withdrawn.has(draft.kind) ||
      withdrawn.has(keyOf(draft)) ||
      (draft.kind === "file_created" && cleansUp.test(next));
    const drafts = retraction.test(next) ? [] : reading.drafts.filter((draft) => !isGone(draft));
    kept.push({ ...reading, drafts });

    if (secondThoughts.test(prose.text) || retraction.test(prose.text)) {
      for (const { kind } of reading.admissions) withdrawn.add(kind);
    }
    for (const [kind, undoing] of undoings) if (undoing.test(prose.text)) withdrawn.add(kind);
    for (const path of spansIn(prose.text, "path", prose)) {
      if (restores.test(prose.text)) withdrawn.add(keyOf({ kind: "file_deleted", path }));
      if (movesAway.test(prose.text)) withdrawn.add(keyOf({ kind: "file_created", path }));
    }
    for (const { kind, path } of drafts) {
      if (kind === "file_created") withdrawn.add(keyOf({ kind: "file_deleted", path }));
    }
    next = prose.text;
  }
  return kept.reverse();
}
