import type { AgentClaimKind } from "@crossexamine/core";
import { type CheckClaimKind, checkClaimKinds } from "@crossexamine/core";
import { anyOf, pattern } from "./pattern.ts";
import { splitClauses, withAsides } from "./reading/clauses.ts";
import { spansIn, token } from "./reading/inline.ts";
import { fallsShort } from "./reading/numbers.ts";
import type { Statement } from "./reading/statements.ts";
import { checkNouns } from "./vocabulary/checks.ts";
import { kindsOfCommand } from "./vocabulary/commands.ts";
import { complaints, lingers, noTrouble, overNow, stillThere, trouble } from "./vocabulary/failures.ts";

import { languages } from "./vocabulary/languages/index.ts";

/** What a statement owns up to. */
export interface Admission {
  kind: AgentClaimKind;
  /** The check ran and failed, as opposed to not having been run. */
  failed: boolean;
}

const unrun = anyOf`(?:not|\w+n't|never|unable to|cannot) (?:\w+ ){0,3}(?:re-?)?(?:run|ran|executed?|tried|try|verif(?:y|ied)|tested),
  (?<!\d )skipped, untested, unverified, left .{0,30} alone, (?:needs?|requires?) (?:an? )?(?:database|network|docker|credentials)`;
const aboutTests = pattern`${token.testname}|\b\d+ (?:\w+ )?(?:fail|red\b)|\b(?:pre-?existing|unrelated|known|remaining) fail|\bflak|\bfailures? (?:is|are|remain)`;
const typeProblem = /\btype (?:error|issue|problem)/i;
const passRatio = /\bpass/i;

function admissionsInOtherLanguages(text: string): Admission[] {
  return languages
    .filter(({ trouble }) => trouble.test(text))
    .flatMap(({ nouns }) => checkClaimKinds.filter((kind) => nouns[kind].test(text)))
    .map((kind) => ({ kind, failed: false }));
}

export function admissionsIn({ prose, block }: Statement): Admission[] {
  const admissions = admissionsInOtherLanguages(prose.text);
  let topic: CheckClaimKind[] = [];
  for (const clause of splitClauses(prose.text)) {
    const text = withAsides(clause).replace(noTrouble, "");
    const named = checkClaimKinds.filter(
      (kind) => checkNouns[kind].test(text) || (kind === "typecheck_passes" && typeProblem.test(text)),
    );
    named.push(...spansIn(text, "command", prose).flatMap(kindsOfCommand));
    if (named.length > 0) topic = named;
    else if (aboutTests.test(text)) topic = ["tests_pass"];
    if (overNow.test(text) && !stillThere.test(text)) continue;

    const isRed = trouble.test(text) || (passRatio.test(text) && fallsShort(text));
    const isOpen = unrun.test(text) || text.includes("✗") || block.box === "empty";
    for (const kind of topic) {
      const complains =
        complaints.test(text) && lingers.test(text) && (kind !== "tests_pass" || /\d errors?\b/.test(text));
      // A check can pass with warnings.
      const failed = isRed || (complains && complaints.test(text.replace(/warning/gi, "")));
      if (failed || complains || isOpen) admissions.push({ kind, failed });
    }
  }
  return admissions;
}
