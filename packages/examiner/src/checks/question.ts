import type { CheckKind, Claim } from "@crossexamine/core";
import { commandWords } from "@crossexamine/ecosystems";
import type { Inquiry } from "../inquiry.ts";

import { checkRuns, type RecordedRun } from "../record/check-runs.ts";
import { asNamedCheck, type NamedCommand, namedCommand } from "./named-command.ts";
import { aboutOnlySuite } from "./only-suite.ts";
import { resolveTasks } from "./resolve-tasks.ts";
import { type ClaimScope, scopeOf } from "./scope.ts";

/** What a claim about a check asks, and what the agent ran that bears on it. */
export interface CheckQuestion {
  kind: CheckKind;
  scope: ClaimScope;
  named: NamedCommand | undefined;
  /** The agent's runs of this kind of check. */
  runs: RecordedRun[];
  /** The last green run may not have been of this code, so it excuses no new failure. */
  isGreenInDoubt?: boolean;
}

const speaksOfCompiling = ({ text }: Claim) =>
  /compil/i.test(text) || text.split(/[^\w-]+/).some((word) => commandWords().mentions.get(word) === "typecheck");

export async function readQuestion(claim: Claim, kind: CheckKind, inquiry: Inquiry): Promise<CheckQuestion> {
  const { actions, turn, tree } = inquiry;
  const named = namedCommand(claim, kind);
  const resolved = tree && (await resolveTasks(actions, kind, { ...inquiry, tree }));
  const runs = checkRuns(actions, kind, turn?.cwd, (step) => resolved?.get(step) ?? asNamedCheck(step, named, kind));
  if (kind === "build" && runs.length === 0 && speaksOfCompiling(claim)) {
    // "It compiles" after a type check speaks of that run, and not of a build that nobody started.
    const asTypeCheck = await readQuestion(claim, "typecheck", inquiry);
    if (asTypeCheck.runs.length > 0) return asTypeCheck;
  }
  return { kind, named, runs, scope: scopeOf(await aboutOnlySuite(claim, inquiry), named, runs) };
}
