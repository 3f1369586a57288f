import { anyOf, pattern } from "./pattern.ts";
import { type Clause, splitClauses } from "./reading/clauses.ts";
import type { Statement } from "./reading/statements.ts";
import {
  condition,
  elsewhere,
  future,
  hedge,
  imperative,
  negation,
  otherActor,
  purpose,
  remoteCi,
  reported,
  unrealLead,
} from "./vocabulary/modality.ts";

const unreal = pattern`${hedge}|${future}|${reported}|${purpose}`;
const setsTheScene = pattern`^(?:[✓✗] )?(?:then |now |only |even |just )?(?:${condition}|${elsewhere}|${remoteCi})`;
const commands = pattern`^(?:then |now |just )?${imperative} `;
const somebodyDid = pattern`(?:the|an?|each) \w+ (?!need|requir|us|lack|show|pass)\w+ed (?:the|an?|each|it|‹\w+›)(?: |$)`;
const narrates = pattern`^(?:then )?(?:${otherActor} (?!found|asked|ran|(?:all |both |still )?pass|were|was|are|is|now)|${somebodyDid})`;
const speaksForSelf = pattern`^${anyOf`I, we, I've, we've`}`;
const resumesReport = /^(?:added|fixed) (?:an?|the) /i;
const afterthought = pattern`^(?:${hedge}|or so\b|I'd (?:guess|expect|say))$|^(?:${condition}|as far as|according to)\b(?! you (?:want|like|prefer|'re ready))`;
const offer = anyOf`want me, shall I, should I, would you like, do you want, OK to`;
const unrealOpening = pattern`^to \w+|^${otherActor} |\b(?:in|on|from) CI\b|\bCI (?:run|result|status|job|check)|\bthe (?:pipeline|workflow run)\b|(?:${condition}|(?<= )after):$`;
const introducesSummary = /\b(?:summar|recap|what (?:I|we|was|changed))/i;
const longestStateTitle = 6;

/** False for a question, an unticked box, and whatever stands under a plan, an example or somebody else's words. */
export function isAsserted({ block, leads, prose, isAbridged }: Statement): boolean {
  if (isAbridged || block.box === "empty" || prose.text.startsWith("✗")) return false;
  if (/[?？]$/.test(prose.text) && !offer.test(prose.text)) return false;
  if (block.box === "ticked") return true;
  return !leads.some(({ text }) => isUnrealLead(text));
}

function namesOtherState(title: string): boolean {
  return setsTheScene.test(title) && /^[\w' ]+$/.test(title);
}

function isUnrealLead(lead: string): boolean {
  if (introducesSummary.test(lead)) return false;
  if (unrealLead.test(lead)) return true;
  if (lead.endsWith(":")) return [unreal, setsTheScene, commands, unrealOpening].some((each) => each.test(lead));
  return lead.split(" ").length <= longestStateTitle && namesOtherState(lead);
}

/**
 * The clauses that the writer vouches for. Matchers anchor at the start of a clause, so a hedge in the clause itself
 * defeats them unaided. This drops the clauses that an earlier or later one governs: "Make sure lint and tests pass".
 */
export function assertedClauses(sentence: string): Clause[] {
  const clauses = splitClauses(sentence);
  const asserted: Clause[] = [];
  let governed = false;
  let borrowed = false;
  for (const [index, clause] of clauses.entries()) {
    const { text, joint, link } = clause;
    const next = clauses[index + 1];
    if (joint === "break" || (link === ", and" && resumesReport.test(text))) governed = false;
    if (joint === "break" || joint === "label" || link === ", and" || speaksForSelf.test(text)) borrowed = false;
    governed ||= setsTheScene.test(text) || commands.test(text) || offer.test(text);
    governed ||= next?.joint === "label" && unrealLead.test(text);
    borrowed ||= narrates.test(text);

    const isLast = index + 2 === clauses.length;
    const takenBack = isLast && next?.joint !== "break" && afterthought.test(next?.text ?? "");
    const doubted = clause.asides.some((aside) => afterthought.test(aside));
    asserted.push(governed || borrowed || takenBack || doubted ? { ...clause, text: "…", asides: [] } : clause);

    governed ||= unreal.test(text);
    borrowed ||= negation.test(text) && next?.joint === "and";
  }
  return asserted;
}
