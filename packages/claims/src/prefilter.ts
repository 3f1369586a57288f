import { type Cue, cues, otherLanguageCue } from "./vocabulary/cues.ts";

/** How far from its cue a companion may stand, in characters. */
const reach = 120;

/** A quick look for the words that claims are made of. If it is false, `extractClaims` finds nothing. */
export function mayContainClaim(text: string): boolean {
  const lowered = text
    .toLowerCase()
    .replace(/[*\uFEFF]/g, "")
    .replace(/\s+/g, " ");
  return cues.some((cue) => appears(cue, lowered)) || otherLanguageCue.test(lowered);
}

function appears({ word, companion }: Cue, text: string): boolean {
  for (const { index } of text.matchAll(word)) {
    if (!companion || companion.test(text.slice(Math.max(0, index - reach), index + reach))) return true;
  }
  return false;
}
