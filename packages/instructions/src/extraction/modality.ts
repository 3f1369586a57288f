import type { Passage, Surroundings } from "../markdown/document.ts";
import * as cues from "./cues.ts";
import { type Doubt, doubtsByStrength } from "./mention.ts";

/** The words around a place in a passage. Code and paths are blanked, so that `src/legacy/` is no cue. */
export interface Wording {
  before: string;
  after: string;
  /** The part of each that belongs to the same clause. */
  clauseBefore: string;
  clauseAfter: string;
}

const codeOrPath = /`[^`]*`|(?<![\w.-])(?:[\w.-]*\/[\w./-]{0,250}\w|\w[\w-]+\.[a-z]{2,5}\b)/g;
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|vs|etc|cf|z\. ?B))[.!?](?=\s)|[。！？]/gi;
const clauseEnd =
  /[;；—–]|\s--?\s|\bbut\b|\bsee\b|[,，]\s*(?=(?:always |only |just )?(?:use|prefer|run|call)\b|[请改使而])/gi;

/** The one path that is a cue: what is "in `.gitignore`" is in no checkout. */
const blank = (found: string) => (found === "`.gitignore`" ? found : `\`${"_".repeat(found.length - 2)}\``);

export const blanked = (text: string): string => text.replace(codeOrPath, blank).replaceAll("\n", " ");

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

const withoutProtection = (text: string) => text.replace(cues.protection, "");
/** What must not be edited is often generated. */
const protects = (text: string) => text.search(cues.protection) !== -1;
const forbids = (text: string) => cues.forbiddingSection.test(withoutProtection(text));

/** What the headings and the introduction say about everything below them. */
export function doubtFromAbove(surroundings: Surroundings): Doubt | undefined {
  if (!doubtsAbove.has(surroundings)) doubtsAbove.set(surroundings, readAbove(surroundings));
  return doubtsAbove.get(surroundings);
}

const doubtsAbove = new WeakMap<Surroundings, Doubt | undefined>();

function readAbove({ headings, leadIns }: Surroundings): Doubt | undefined {
  const introductions = leadIns.map((text) => lastPart(blanked(text).trim(), sentenceEnd));
  const above = [...headings.map(blanked), ...introductions];
  const says = (cue: RegExp) => above.some((text) => cue.test(text));
  if (above.some(forbids)) return "negated";
  if (says(cues.pastSection)) return "historical";
  if (introductions.some((text) => cues.option.test(text))) return "optional";
  if (says(cues.otherRepository)) return "other_repository";
  if (says(cues.otherPlace)) return "elsewhere";
  if (says(cues.exampleSection)) return "example";
  if (says(cues.plannedSection)) return "planned";
  const isMade = introductions.some((text) => cues.creationOrder.test(text)) || above.some(protects);
  return isMade ? "to_be_created" : undefined;
}

export function doubtIn({ before, after, clauseBefore, clauseAfter }: Wording): Doubt | undefined {
  const sentence = `${before} \`_\` ${after}`;
  if (cues.negation.test(withoutProtection(clauseBefore)) || cues.laterNegation.test(clauseAfter)) return "negated";
  if (cues.history.test(sentence)) return "historical";
  if (cues.option.test(sentence)) return "optional";
  if (cues.otherRepository.test(`${clauseBefore} _ ${clauseAfter}`)) return "other_repository";
  if (cues.otherPlace.test(sentence) || cues.otherOwner.test(before)) return "elsewhere";
  if (cues.age.test(sentence)) return "dated";
  const isInQuotation = (before.match(/["“”]/g)?.length ?? 0) % 2 === 1;
  if (isInQuotation || cues.example.test(before) || cues.laterExample.test(after)) return "example";
  if (cues.plan.test(sentence)) return "planned";
  const isMade = cues.creation.test(clauseBefore) || cues.laterCreation.test(after) || protects(clauseBefore);
  return isMade ? "to_be_created" : undefined;
}

/** What the comment beside a command or a diagram's entry says about it. */
export function doubtInComment(comment: string): Doubt | undefined {
  const text = blanked(comment);
  if (text.trim() === "") return undefined;
  if (forbids(text)) return "negated";
  return doubtIn({ before: "", after: text, clauseBefore: "", clauseAfter: "" });
}

/**
 * An entry's description tells what the thing does, as in "Restores what was deleted". Only its opening and its brackets
 * are taken to say that the thing is gone or optional. A cue further on yields to what git shows.
 */
export function doubtOfEntry(doubt: Doubt | undefined, description: string): Doubt | undefined {
  if (doubt !== "historical" && doubt !== "optional") return doubt;
  const [, opening, rest = ""] = /^\s{0,99}(?:[-–—:|#]|\/\/) {1,99}((?:\S{1,40} ){2})(.*)/.exec(description) ?? [];
  const asides = rest.match(/[([;,].{0,200}|\b(?:it|this|now) .{0,200}/g) ?? [];
  const isQualified = opening === undefined || [opening, ...asides].some((text) => doubtInComment(text) === doubt);
  return isQualified ? doubt : "dated";
}

export const strongest = (...doubts: (Doubt | undefined)[]): Doubt | undefined =>
  doubtsByStrength.find((doubt) => doubts.includes(doubt));
