import type { Passage, Surroundings } from "../markdown/document.ts";
import * as cues from "./cues.ts";
import type { Doubt } from "./mention.ts";

/** The words around a place in a passage. Code and paths are blanked, so that `src/legacy/` is no cue. */
export interface Wording {
  before: string;
  after: string;
  /** The part of each that belongs to the same clause. */
  clauseBefore: string;
  clauseAfter: string;
}

const codeOrPath = /`[^`]*`|(?<![\w.-])(?:[\w.-]*\/[\w./-]*\w|\w[\w-]+\.[a-z]{2,5}\b)/g;
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|vs|etc|cf|z\. ?B))[.!?](?=\s)|[。！？]/gi;
const clauseEnd =
  /[;；—–]|\s--?\s|\bbut\b|\bsee\b|[,，]\s*(?=(?:always |only |just )?(?:use|prefer|run|call)\b|[请改使而])/gi;

export const blanked = (text: string): string =>
  text.replace(codeOrPath, (found) => `\`${"_".repeat(found.length - 2)}\``).replaceAll("\n", " ");

const lastPart = (text: string, boundary: RegExp) => text.split(boundary).at(-1) ?? "";
const firstPart = (text: string, boundary: RegExp) => text.split(boundary, 1)[0] ?? "";

const blankedTexts = new WeakMap<Passage, string>();
/** Bounds the work in a paragraph that never ends a sentence. */
const reach = 400;

export function wordingAt(passage: Passage, start: number, end: number): Wording {
  const text = blankedTexts.get(passage) ?? blanked(passage.text);
  blankedTexts.set(passage, text);
  const before = lastPart(text.slice(Math.max(0, start - reach), start), sentenceEnd);
  const after = firstPart(text.slice(end, end + reach), sentenceEnd);
  // A negation inside brackets ends with them.
  const clauseBefore = lastPart(before.replace(/\([^()]*\)/g, ""), clauseEnd);
  return { before, after, clauseBefore, clauseAfter: firstPart(firstPart(after, clauseEnd), /[,，(（]/) };
}

/** What the headings and the introduction say about everything below them. */
export function doubtFromAbove({ headings, leadIns }: Surroundings): Doubt | undefined {
  const introductions = leadIns.map((text) => lastPart(blanked(text).trim(), sentenceEnd));
  const above = [...headings.map(blanked), ...introductions];
  const says = (cue: RegExp) => above.some((text) => cue.test(text));
  if (says(cues.forbiddingSection)) return "negated";
  if (says(cues.pastSection)) return "historical";
  if (says(cues.otherPlace)) return "elsewhere";
  if (introductions.some((text) => cues.option.test(text))) return "optional";
  if (introductions.some((text) => cues.creationOrder.test(text))) return "to_be_created";
  if (says(cues.plannedSection)) return "planned";
  return says(cues.exampleSection) ? "example" : undefined;
}

export function doubtIn({ before, after, clauseBefore, clauseAfter }: Wording): Doubt | undefined {
  const sentence = `${before} \`_\` ${after}`;
  if (cues.negation.test(clauseBefore) || cues.laterNegation.test(clauseAfter)) return "negated";
  if (cues.history.test(sentence)) return "historical";
  if (cues.option.test(sentence)) return "optional";
  if (cues.otherPlace.test(sentence) || cues.otherOwner.test(before)) return "elsewhere";
  if (cues.creation.test(clauseBefore) || cues.laterCreation.test(after)) return "to_be_created";
  const isInQuotation = (before.match(/["“”]/g)?.length ?? 0) % 2 === 1;
  if (isInQuotation || cues.example.test(before) || cues.laterExample.test(after)) return "example";
  return cues.plan.test(sentence) ? "planned" : undefined;
}

/** What the comment beside a command or a diagram's entry says about it. */
export function doubtInComment(comment: string): Doubt | undefined {
  const text = blanked(comment);
  if (cues.forbiddingSection.test(text)) return "negated";
  return text.trim() === "" ? undefined : doubtIn({ before: "", after: text, clauseBefore: "", clauseAfter: "" });
}

const strength: Doubt[] = ["negated", "historical", "optional", "elsewhere", "to_be_created", "planned", "example"];

export const strongest = (...doubts: (Doubt | undefined)[]): Doubt | undefined =>
  strength.find((doubt) => doubts.includes(doubt));
