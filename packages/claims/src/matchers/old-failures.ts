import { isCheckKind } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { type FailureReport, readFailureReports } from "../failure-reports.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Statement } from "../reading/statements.ts";
import { blamesChance, failsNow } from "../vocabulary/failures.ts";
import { condition, future, hedge, remoteCi, reported } from "../vocabulary/modality.ts";
import type { Draft, Matcher } from "./matcher.ts";

const unsure = pattern`${hedge}|${condition}|${reported}|${future}|${remoteCi}|${blamesChance}|${anyOf`looks?, thought, assumed`}`;
const isFailure = pattern`${failsNow}|${anyOf`failures?, errors?, violations?, pass\w*`}`;
/** With nothing before it, this answers somebody who has pointed at a failure. */
const pointsAtFailure =
  /^(?:that|this|those|these|the) (?:remaining )?(?:failure|error)s? (?:is|are|was|were|already|also|pre)/i;

function draftOf({ kinds, names, topics, text, statement, disowned }: FailureReport): Draft[] {
  const check = kinds.length === 1 ? kinds.find(isCheckKind) : undefined;
  const isAnswer = kinds.length === 0 && statement.line === 1 && pointsAtFailure.test(text);
  const isNamedTest = kinds.length === 0 && names.length > 0 && failsNow.test(text);
  if (!disowned || !(check || isAnswer || isNamedTest) || !isFailure.test(text)) return [];
  if (unsure.test(disowned.statement.prose.text) || remoteCi.test(statement.prose.text)) return [];
  const named = [...names, ...topics];
  const scope: Draft["scope"] = named.length > 0 ? { breadth: "named", names: named } : { breadth: "unstated" };
  return [
    { kind: "failure_is_old", scope, ...(check && { check }), ...(disowned.branch && { branch: disowned.branch }) },
  ];
}

/** "That failure is pre-existing". What it refers to may stand in an earlier statement, so it is given them all. */
export function matchOldFailures(statements: Statement[]): Matcher {
  const drafts = once(() => {
    const found = new Map<Statement | undefined, Draft[]>();
    for (const report of readFailureReports(statements)) {
      const where = report.disowned?.statement;
      if (where) found.set(where, [...(found.get(where) ?? []), ...draftOf(report)]);
    }
    return found;
  });
  return (_, statement) => drafts().get(statement) ?? [];
}
