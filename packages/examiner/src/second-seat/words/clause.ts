import { dropped, type Tried } from "../proposal.ts";
import type { Quote, Voice } from "./quote.ts";
import { type Skeleton, skeletonOf, type Term, termsIn } from "./skeleton.ts";

/** The part of a sentence that speaks of the subject. */
export interface Clause {
  /** Without its opening courtesies, and in the active voice. */
  text: string;
  skeleton: Skeleton;
  subject: Term;
  voice: Voice;
  /** The sentence's other clauses. */
  others: string[];
  /** Nothing before the clause or above the sentence could change what it means. */
  standsAlone: boolean;
}

const stems =
  "renam|remov|delet|replac|creat|updat|chang|mov|migrat|eliminat|ensur|includ|purg|rais|increas|reduc|handl|us|improv|optimi[sz]|upgrad|merg";
const regular =
  "add|lower|document|insert|fix|implement|refactor|extract|clean|bump|simplif(?:y|ied)|tid(?:y|ied)|switch|convert|test|check|import|export|verif(?:y|ied)|stripp?|dropp?|commit(?:t)?|push";
const verb = `(?:(?:${stems})ed?|(?:${regular})(?:ed)?|ma[dk]e|r[au]n|g[eo]t|ke(?:ep|pt)|le(?:ave|ft)|wr[io]te|put|set|split|spee?d|rewr[io]te|swap(?:ped)?|don't|do not)\\b`;

const courtesies =
  "please|(?:two|three|a few) things|pls|plz|hey|hi|so|thx|now|then|also|and|next|first|finally|ok|okay|thanks|done|all done|successfully|go ahead and|let's|(?:can|could|would|will) you|(?:i|we)(?:'d like| would like| want| need)(?: you)? to|(?:we|you) (?:need to|should|must)|i've|we've|(?:i|we)(?: have)?";
const opening = new RegExp(`^(?:(?:${courtesies})\\b[\\s,:!—–-]*)*`);
/** What follows explains the demand, and is read as a remark beside it. */
const reason = "since |because |so |(?<=, )(?:we need|it's|it is|they're|they are|nothing|right now|currently) ";
const joint = new RegExp(
  `\\s{0,9}(?:;|\\s[—–-]\\s|—)\\s*|(?:,? and|,? then|,)\\s+(?=(?:then |also )?(?:${verb}|no (?:references|uses|usages) |(?:all |the )+tests\\b))|,? (?=${reason})`,
);
const startsWithVerb = new RegExp(`^(?:${verb}|$)`);

/** A demand, or nothing but courtesies. */
export const isInstruction = (clause: string): boolean =>
  startsWithVerb.test(clause.replace(/(?<![.!])[.!]+$/, "").replace(opening, ""));

const unreal =
  /\b(?:not|no|never|nor|neither|without|avoid|dont|cannot|if|unless|whether|when|once|until|would|could|might|may|maybe|perhaps|later|eventually|someday|tomorrow|consider|suppose|imagine|example|instead of|rather than|why|how|what|said|says|suggest\w*|will|going to|plan\w*|tried|try|undo|revert\w*)\b|n't\b|'ll\b|\?/;
const unrealLead =
  /\b(?:out of scope|non-goals?|future|optional|ideas?|follow-?ups?|previous\w*|earlier|rejected|wrote|it (?:should|must)|(?:with|containing) (?:these|this)|to reproduce)\b/;
const neutralLead =
  /^(?:(?:please|do|make|the|these|following|this|two|three|four|a|few|couple|some|small|quick|more|before (?:the )?(?:release|merge|merging)|for today|i've|finished|fixes|things?|tasks?|to ?do|steps?|goals?|requirements?|changes?|summary|of|done|made|here's|here is|what|i|did|changed|clean-?ups?|refactor\w*)\b[\s:.,]*)+$/;

const terms = "§\\d+(?:(?:,|,? and|,? or) §\\d+)*";
const uses = "uses?|usages?|references?|occurrences?|calls?|imports?|mentions?|instances?";
const passives: [RegExp, (past: boolean) => string][] = [
  [
    /^(.*§\d+(?: \w+)?) (?:has|have|is|are|was|were) (?:now |all |been )*(renamed|removed|replaced|deleted|added|created)\b/,
    () => "$2 $1",
  ],
  [/^((?:the )?§\d+(?: \w+)?) should be (?:called|named|renamed to) (?=§)/, () => "rename $1 to "],
  [
    new RegExp(`^no (?:more )?(§\\d+) (${uses}) (?:remains?|(?:are )?left)`),
    (past) => `${past ? "removed" : "remove"} all $2 of $1`,
  ],
  [/^(§\d+) is now (?=§\d+ everywhere$)/, () => "renamed $1 to "],
  [/^(.*§\d+(?: \w+)?) (?:is|are) (?:now )?gone\b/, () => "removed $1"],
  [
    new RegExp(`^(${terms}) (?:is|are) no longer (?:used|called|referenced) anywhere`),
    () => "removed all uses of $1 everywhere",
  ],
  [
    new RegExp(
      `^(?:make sure |ensure )?(?:that )?(?:there (?:are|should be) )?no (?:more |remaining )?(${uses}) (of|to) (${terms})(?: (?:should |must )?remains?| (?:are |is )?left|(?= in | anywhere|$))`,
    ),
    (past) => `${past ? "removed" : "remove"} all $1 $2 $3`,
  ],
];

function active(clause: string, voice: Voice): string {
  const bare = clause.replace(opening, "");
  // In a request, "there are no uses of it" describes the code, and asks for nothing.
  if (voice === "request" && !/^(?:make sure|ensure)|\b(?:should|must)\b/.test(bare)) return bare;
  const [form, rewritten] = passives.find(([each]) => each.test(bare)) ?? [];
  return form && rewritten ? bare.replace(form, rewritten(voice === "agent")) : bare;
}

/** Reads the whole sentence, whatever fragment of it the seat quoted. `asCall` also finds the name with arguments. */
export function readClause({ statement, voice }: Quote, name: string, asCall = false): Clause | Tried {
  const skeleton = skeletonOf(statement.text, name);
  const isPolite =
    voice === "request" && /\b(?:can|could|would|will) you\b/.test(opening.exec(skeleton.text)?.[0] ?? "");
  const sentence = skeleton.text.replace(isPolite ? /(?<![\s.!?])[\s.!?]+$/ : /(?<![\s.!])[\s.!]+$/, "");
  const clauses = sentence.split(joint).map((each) => active(each, voice));
  const subjectIn = (clause: string) =>
    termsIn(clause, skeleton).find(({ text }) => text === name || (asCall && text.startsWith(`${name}(`)));
  const demands = clauses.filter((each) => subjectIn(each) && startsWithVerb.test(each));
  // In "renamed a to b, and no uses of a remain", the second clause reaches further.
  const demanding = clauses.indexOf(demands.find((each) => /^removed? all /.test(each)) ?? demands[0] ?? "\n");
  const index = demanding === -1 ? clauses.findIndex(subjectIn) : demanding;
  const [text, subject] = [clauses[index], subjectIn(clauses[index] ?? "")];
  if (text === undefined || !subject) {
    return dropped("subject_not_in_quote", "its subject is only a part of a name or of a quotation");
  }

  const leads = statement.leads.map((lead) => lead.text.toLowerCase()).filter((lead) => !neutralLead.test(lead));
  const before = clauses.slice(0, index);
  const isUnreal = [...before, text, ...leads].some((each) => unreal.test(each)) || sentence.endsWith("?");
  if (isUnreal || leads.some((lead) => unrealLead.test(lead))) {
    return dropped("not_asserted", "the whole sentence is negated, conditional, a question or somebody else's");
  }
  const standsAlone = leads.length === 0 && before.every((each) => startsWithVerb.test(each));
  return { text, skeleton, subject, voice, others: clauses.toSpliced(index, 1), standsAlone };
}
