import { readStatements } from "@crossexamine/claims/internal";
import type { ReasonFor } from "@crossexamine/core";
import { type Conclusion, silent, warning } from "../../conclusion.ts";
import type { Inquiry } from "../../inquiry.ts";
import { changesAnything } from "../../record/actions.ts";
import { type Clause, isInstruction } from "./clause.ts";
import { type Quote, requestsIn, typedRequest } from "./quote.ts";
import {
  asks,
  fallsShort,
  isAnotherJob,
  isMereReport,
  mayNarrow,
  reportsWork,
  sentencesOf,
  setsLimit,
  speaksOf,
} from "./remarks.ts";
import { skeletonOf, spelt, wholeWord } from "./skeleton.ts";

// A sentence that plain code has understood can still be taken back, narrowed or answered by any other.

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

/** Whether the rest of what was said may confine a bare "all" to one part of the repository. */
export function mayBeConfined(quote: Quote, clause: Clause, inquiry: Inquiry): boolean {
  const isBare = quote.voice === "agent" && !/\b(?:everywhere|anywhere|code ?base|repo\w*|project)\b/.test(clause.text);
  return beside([...requestsIn(inquiry), ...(isBare ? [inquiry.message] : [])], quote, clause).some(mayNarrow);
}

export interface Objection {
  quote: Quote;
  clause: Clause;
  /** The files that the conclusion is about. */
  files: string[];
  /** Why plain code cannot tie the fact to the words, if it cannot. */
  doubt?: string;
  /** The turn shows no trace of this job, so the agent may rightly have read the words as something else. */
  notBegun?: boolean;
}

const endsInQuestion = (message: string) =>
  readStatements(message)
    .slice(-2)
    .some(({ text }) => asks(text));

/** Lets a fact refute only if nothing else that the user or the agent said could excuse it. */
export async function withReservations(found: Conclusion, objection: Objection, inquiry: Inquiry): Promise<Conclusion> {
  if (found.verdict !== "refuted" && found.verdict !== "warning") return found;
  const { quote, clause, files, notBegun } = objection;
  const quiet = (code: ReasonFor<"insufficient_evidence">, message: string) => silent(code, message, found.evidence);
  const subject = wholeWord(clause.subject.text.replace(/\(.*/, "") || clause.subject.text, "i");
  const namesFile = (sentence: string) => files.some((path) => speaksOf(sentence, path));
  const isAbout = (sentence: string) => subject.test(sentence) || namesFile(sentence);
  const [said, asked] = [beside([inquiry.message], quote, clause), beside([typedRequest(inquiry)], quote, clause)];
  // "Billing belongs to another team" excuses a file without any word of exception.
  const setsAside = (sentence: string) =>
    namesFile(sentence) &&
    !subject.test(sentence) &&
    !reportsWork(sentence) &&
    !isInstruction(skeletonOf(sentence).text);

  const admissions = said.filter((each) => fallsShort(each) || setsAside(each));
  if (admissions.some(isAbout)) return quiet("admitted", "The agent itself speaks of what is left.");
  if (quote.voice === "request" && (endsInQuestion(inquiry.message) || !reportsWork(inquiry.message))) {
    return quiet("not_called_done", "The agent ends with a question, or does not present the work as done.");
  }
  const conditions = asked.filter(setsLimit);
  const earlier = (await inquiry.earlierTurns()).flatMap(({ prompt, finalMessage }) => [prompt, finalMessage]);
  if (conditions.some(isAbout)) return quiet("exempted", "The request makes an exception that may cover this.");

  const otherSentences = beside([typedRequest(inquiry)], quote, { ...clause, others: [] });
  const isPlainList = otherSentences.every(isAnotherJob) && said.every(isMereReport);
  const commentary =
    inquiry.turn?.events.flatMap((event) =>
      event.type === "message" && event.role === "assistant" && !inquiry.message.includes(event.text) ? event.text : [],
    ) ?? [];
  const doubts: [boolean, string][] = [
    [!clause.standsAlone, "What stands before the sentence may change its meaning."],
    [conditions.length > 0 || asked.some(setsAside), "The request has conditions that may cover this."],
    [!!notBegun && !isPlainList, "The sentence may not have been a job for this turn."],
    [admissions.length > 0 || endsInQuestion(inquiry.message), "The agent's message has reservations."],
    [
      [...earlier, ...commentary].flatMap(sentencesOf).some((each) => setsLimit(each) && isAbout(each)),
      "An exception may have been made earlier.",
    ],
    [
      !!inquiry.turn && quote.voice === "request" && !inquiry.actions.some(changesAnything),
      "The turn changed nothing.",
    ],
  ];
  const doubt = objection.doubt ?? doubts.find(([holds]) => holds)?.[1];
  if (found.verdict === "warning" || doubt === undefined) return found;
  return { ...found, ...warning("not_tied_to_words", `${found.reason.message} ${doubt}`, found.evidence) };
}

export const inexact = "The sentence may ask for something else.";
