import { extractClaims } from "@crossexamine/claims";
import type { CheckKind, Claim } from "@crossexamine/core";
import { commandWords } from "@crossexamine/ecosystems";
import { chooseCheck } from "../checks/choose-check.ts";
import { judgeRecord } from "../checks/judge-record.ts";
import { readQuestion } from "../checks/question.ts";
import { rerun } from "../checks/rerun.ts";
import { type Conclusion, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { dropped, notAsked, type Tried } from "./proposal.ts";
import type { Clause } from "./words/clause.ts";
import type { Quote } from "./words/quote.ts";
import { inexact, withReservations } from "./words/reservations.ts";
import { spelt, wholeWord } from "./words/skeleton.ts";

export const claimKindOf = {
  test: "tests_pass",
  build: "build_passes",
  typecheck: "typecheck_passes",
  lint: "lint_passes",
} as const satisfies Record<CheckKind, Claim["kind"]>;

const nouns: Record<CheckKind, RegExp> = {
  test: /\b(?:tests?|specs?|suite)\b/i,
  build: /\b(?:builds?|compil\w+)\b/i,
  typecheck: /\b(?:types?|type-?check\w*)\b/i,
  lint: /\blint\w*/i,
};

/** By an ordinary noun, or by the name of a tool. */
const namesCheck = (words: string, kind: CheckKind) =>
  nouns[kind].test(words) ||
  [...commandWords().mentions].some(([tool, its]) => its === kind && wholeWord(tool, "i").test(words));
const success = /\b(?:pass\w*|green|clean\w*|succe\w+|happy|fine|ok|good|works?|working|sails?|builds|compiles)\b/i;
const trouble = /\b(?:fail\w*|red|broken?|break\w*|errors?|before|was|were)\b/i;

/** Each turns a demand into the statement that would fulfil it. */
const asStatement: [RegExp, string][] = [
  [/^(?:make sure|ensure)(?: that)? (.+)/, "$1"],
  [/^(?:keep|get|make) (.+) (?:passing|green|to pass|pass)$/, "$1 pass"],
  [/^(.+) (?:must|should|needs? to|has to|have to) (?:still )?(?:pass|stay green|be green)$/, "$1 pass"],
];

/** The rules for an agent's claims read the request too, and with it its scope and any command that it names. */
function demandedClaim(words: string, kind: CheckKind): Claim | undefined {
  const [form, statement] = asStatement.find(([each]) => each.test(words)) ?? [];
  const claims = form && statement ? extractClaims(`${words.replace(form, statement)}.`) : [];
  return claims.find((claim) => claim.kind === claimKindOf[kind]);
}

async function runAgainstControl(claim: Claim, kind: CheckKind, inquiry: LiveInquiry): Promise<Conclusion> {
  const question = await readQuestion(claim, kind, inquiry);
  const record = judgeRecord(question.runs, question.scope, question.kind).conclusion;
  if (record.verdict === "proven") return record;
  const chosen = await chooseCheck(question, inquiry);
  if (!chosen)
    return silent("no_check_found", `No command to run was found; set checks.${kind} in crossexamine.config.json.`);
  // A red run in the record would spare the control, and only that shows whether the check was red all along.
  return rerun(chosen, { ...question, runs: question.runs.filter(({ outcome }) => outcome === "passed") }, inquiry);
}

/** Runs the project's own command, never one of the seat's. */
export async function tryProjectCheck(
  kind: CheckKind,
  quote: Quote,
  clause: Clause,
  inquiry: LiveInquiry,
): Promise<Tried> {
  const words = spelt(clause.text, clause.skeleton);
  const demanded = quote.voice === "request" ? demandedClaim(words, kind) : undefined;
  if (!demanded && (!namesCheck(words, kind) || !success.test(words) || trouble.test(words))) return notAsked();
  if (inquiry.claims.some((claim) => claim.kind === claimKindOf[kind])) {
    return dropped("already_examined", "the rules have examined that claim");
  }
  const found = await runAgainstControl(demanded ?? { kind: claimKindOf[kind], text: words }, kind, inquiry);
  if (found.verdict === "proven" && !demanded) return silent("check_passes", "The check passes.", found.evidence);
  const wasRed = found.evidence.some((each) => each.type === "run" && each.role === "control" && each.exitCode !== 0);
  if (wasRed) return silent("red_before", "The check fails, but it did so before the turn too.", found.evidence);
  return withReservations(found, { quote, clause, files: [], doubt: demanded ? undefined : inexact }, inquiry);
}
