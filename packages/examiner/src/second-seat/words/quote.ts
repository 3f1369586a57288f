import { isAsserted, readStatements, type Statement } from "@crossexamine/claims/internal";
import type { Suggestion } from "@crossexamine/core";
import type { Inquiry } from "../../inquiry.ts";
import { dropped, type Tried } from "../proposal.ts";
import { bareName, wholeWord } from "./skeleton.ts";

export type Voice = Suggestion["quoteOf"];

/** The whole sentence in which a seat's quote stands. */
export interface Quote {
  statement: Statement;
  voice: Voice;
}

/** Agents append files, selections and hooks' text to a prompt, between tags. The user wrote none of it. */
const openingTag = /<([a-z][\w-]*)(?: [^<>]*)?>[^\S\n]*\n|<(?=\w+[_-][\w-])([\w-]+)>/g;
const appendedFiles = /^--- Content from referenced files ---[\s\S]*/m;

function withoutAttachments(text: string): string {
  // Pasted code is full of tags that never close, and searching on from each would take quadratic time.
  const lastClosing = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(({ 1: name, index }) => [name, index]));
  let [typed, readTo] = ["", 0];
  for (const { 1: block, 2: inline, index } of text.matchAll(openingTag)) {
    const name = block ?? inline;
    if (index < readTo || (lastClosing.get(name) ?? -1) < index) continue;
    typed += text.slice(readTo, index);
    readTo = text.indexOf(`</${name}>`, index) + `</${name}>`.length;
  }
  return (typed + text.slice(readTo)).replace(appendedFiles, "");
}

/** The prompt, and what the user added while the agent worked. */
export function requestsIn({ turn }: Pick<Inquiry, "turn">): string[] {
  const added = turn?.events.flatMap((event) => (event.type === "message" && event.role === "user" ? event.text : []));
  return turn ? [turn.prompt, ...(added ?? [])] : [];
}

export const typedRequest = (inquiry: Pick<Inquiry, "turn">): string =>
  requestsIn(inquiry).map(withoutAttachments).join("\n\n");

const squeezed = (text: string) => text.replace(/\s+/g, " ").trim();
const withoutMarker = (quote: string) => quote.replace(/^(?:[-*+•]|\d+[.)])\s+(?:\[.\]\s+)?/, "");

/** Finds the quote, and the one sentence of it that holds the subject. Code blocks and block quotes hold no sentence. */
export function locateQuote(quote: string, subject: string, inquiry: Inquiry): (Quote | Tried) & { voice?: Voice } {
  const wanted = withoutMarker(squeezed(quote));
  const sources: [Voice, string][] = [
    ["request", typedRequest(inquiry)],
    ["agent", inquiry.message],
  ];
  const [voice, source] = sources.find(([, text]) => wanted !== "" && squeezed(text).includes(wanted)) ?? [];
  if (voice === undefined || source === undefined) {
    return dropped("quote_not_found", "its quote is neither in the request nor in the agent's final message");
  }
  const name = wholeWord(bareName(subject));
  if (bareName(subject) === "" || !name.test(wanted)) {
    return { ...dropped("subject_not_in_quote", "its subject is not in its quote"), voice };
  }
  const statement = readStatements(source).find(({ text }) => {
    const sentence = squeezed(text);
    return name.test(sentence) && (sentence.includes(wanted) || wanted.includes(sentence));
  });
  if (statement && (voice === "request" || isAsserted(statement))) return { statement, voice };
  return { ...dropped("not_asserted", "its quote is a question, a plan, an example or somebody else's words"), voice };
}
