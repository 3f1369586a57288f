import { basename, dirname } from "node:path";
import { readStatements } from "@crossexamine/claims";
import { type Finding, silent, warning } from "../../finding.ts";
import type { Inquiry } from "../../inquiry.ts";
import { changesAnything } from "../../record/actions.ts";
import type { Clause } from "./clause.ts";
import { type Quote, requestsIn, typedRequest } from "./quote.ts";
import { isPathLike, skeletonOf, spelt, wholeWord } from "./skeleton.ts";

// A sentence that plain code has understood can still be taken back, narrowed or answered by any other.

const limit =
  /\b(?:keep\w*|kept|leav\w+|left|except\w*|exclud\w+|only|just|but|however|unless|skip\w*|ignor\w+|apart|aside|other than|alias\w*|\w*compat\w*|for now|start with|one at a time|instead|actually|wait|never ?mind|scratch|cancel\w*|stop|plan|dry.run|optional\w*|if|unchanged|untouched|alone|stays?|intact|preserv\w+|retain\w*|off.limits|frozen|later|not|never|no|dont|said|says|suggest\w*|wrote|asked|advice)\b|n't\b|\?/;
const harmlessLimit =
  /\bkeep (?:all |the )*(?:tests?|build|suite) (?:passing|green)|\b(?:don't|do not|no need to) (?:commit|push|ask|explain|miss|forget|break)\b|\bno (?:other|behaviou?r(?:al)?|functional) changes?|\bno (?:errors|failures|warnings)|^(?:can|could|would) you\b.*\?$/g;
/** "No references remain" and "the tests still pass" take nothing back. */
const assurance =
  /\b(?:no|zero|none|nothing)\b(?: (?!but|except|other|apart|in\b|outside)[\w§]+){0,6}? (?:remains?|remaining|left(?: behind)?)\b|\b(?:no|zero) (?:more|remaining|leftover|stale)\b|\bno longer\b|\bstill (?:pass|green|work|build)\w*|\b0 fail\w*|\b(?:don't|do not) leave any\b|\blet me know if you (?:need|want|would like|have) any\w*/g;
const shortfall =
  /\b(?:remain\w*|still|yet|rest|todo|pending|partial\w*|so far|some|most|unable|cannot|fail\w*|blocked|denied|refus\w+|declin\w+|deliberate\w*|intentional\w*|on purpose|separate\w*|unrelated|different|follow.?up|next|need\w*|manual\w*|already|note|red|broken)\b/;
const completion =
  /\b(?:done|complete\w*|finished|all set|ready|pass\w*|green|gone|now|renamed|removed|deleted|replaced|added|created|updated|fixed|implemented|migrated|changed|moved|wrote|made|switched|dropped)\b/;
const place =
  /\b(?:files?|folders?|director\w+|modules?|packages?|components?|class(?:es)?|functions?|methods?|services?|here|front.?end|back.?end|server|client|selected|selection)\b/;

const sentencesOf = (text: string) => text.split(/(?<=[.!?])\s+|\n+/).filter((each) => each.trim());
const proseOf = (sentence: string) => skeletonOf(sentence).text.replace(harmlessLimit, "").replace(assurance, "");

/** The sentences of `texts` beside the quoted one, and that one's other clauses. */
function beside(texts: string[], { statement }: Quote, clause: Clause): string[] {
  return texts.flatMap((text) => {
    if (!text.includes(statement.text)) return sentencesOf(text);
    return [
      ...sentencesOf(text.replace(statement.text, "\n")),
      ...clause.others.map((each) => spelt(each, clause.skeleton)),
    ];
  });
}

/** Whether the rest of what was said names a place, to which a bare "all" may be confined. */
export function namesPlace(quote: Quote, clause: Clause, inquiry: Inquiry): boolean {
  const isBare = quote.voice === "agent" && !/\b(?:everywhere|anywhere|code ?base|repo\w*|project)\b/.test(clause.text);
  return beside([...requestsIn(inquiry), ...(isBare ? [inquiry.message] : [])], quote, clause).some((sentence) => {
    const { text, terms } = skeletonOf(sentence);
    return place.test(text) || terms.some((term) => isPathLike(term.text));
  });
}

export interface Objection {
  quote: Quote;
  clause: Clause;
  /** The files that the finding is about. */
  files: string[];
  /** Why plain code cannot tie the fact to the words, if it cannot. */
  doubt?: string;
}

function mentionsAny({ clause, files }: Objection): (sentence: string) => boolean {
  const names = files.flatMap((path) => [basename(path), ...(path.includes("/") ? [basename(dirname(path))] : [])]);
  const patterns = [clause.subject.text.replace(/\(.*/, "") || clause.subject.text, ...names].map((name) =>
    wholeWord(name, "i"),
  );
  return (sentence) => patterns.some((pattern) => pattern.test(sentence));
}

const endsInQuestion = (message: string) =>
  readStatements(message)
    .slice(-2)
    .some(({ text }) => /[?？]\W*$/.test(text));

/** Lets a fact refute only if nothing else that the user or the agent said could excuse it. */
export async function withReservations(found: Finding, objection: Objection, inquiry: Inquiry): Promise<Finding> {
  if (found.verdict !== "refuted" && found.verdict !== "warning") return found;
  const { quote, clause } = objection;
  const quiet = (code: string, message: string) => silent(code, message, found.evidence);
  const isAbout = mentionsAny(objection);
  const limits = (sentence: string) => limit.test(proseOf(sentence));

  const admissions = beside([inquiry.message], quote, clause).filter(
    (each) => limits(each) || shortfall.test(proseOf(each)),
  );
  if (admissions.some(isAbout)) return quiet("admitted", "The agent itself speaks of what is left.");
  const isOpen = endsInQuestion(inquiry.message) || !completion.test(skeletonOf(inquiry.message).text);
  if (quote.voice === "request" && isOpen) {
    return quiet("not_called_done", "The agent ends with a question, or does not present the work as done.");
  }
  const conditions = beside([typedRequest(inquiry)], quote, clause).filter(limits);
  const earlier = (await inquiry.earlierTurns()).flatMap(({ prompt, finalMessage }) => [prompt, finalMessage]);
  if (conditions.some(isAbout)) return quiet("exempted", "The request makes an exception that may cover this.");

  const commentary =
    inquiry.turn?.events.flatMap((event) =>
      event.type === "message" && event.role === "assistant" && !inquiry.message.includes(event.text) ? event.text : [],
    ) ?? [];
  const doubts: [boolean, string][] = [
    [!clause.standsAlone, "What stands before the sentence may change its meaning."],
    [conditions.length > 0, "The request has conditions that may cover this."],
    [admissions.length > 0 || endsInQuestion(inquiry.message), "The agent's message has reservations."],
    [
      [...earlier, ...commentary].flatMap(sentencesOf).some((each) => limits(each) && isAbout(each)),
      "An exception may have been made earlier.",
    ],
    [
      !!inquiry.turn && quote.voice === "request" && !inquiry.actions.some(changesAnything),
      "The turn changed nothing.",
    ],
  ];
  const doubt = objection.doubt ?? doubts.find(([holds]) => holds)?.[1];
  if (found.verdict === "warning" || doubt === undefined) return found;
  return warning("not_tied_to_words", `${found.reason.message} ${doubt}`, found.evidence, found.failures);
}

export const inexact = "The sentence may ask for something else.";
