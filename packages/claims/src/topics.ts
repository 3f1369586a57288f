import { once } from "@crossexamine/core/internal";
import { type Cue, makeCues, type Topic, topics } from "./vocabulary/cues.ts";
import { padded } from "./warm-up.ts";

/** How far from its cue a companion may stand, in characters. */
const reach = 120;

const cues = once(makeCues);

/** What a message may make claims about, going by its words alone. */
export function topicsOf(text: string): Topic[] {
  const plain = text.toLowerCase().replaceAll("*", "").trim();
  const lines = plain.replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " "));
  // A line break may end a statement or only wrap it, so both readings are searched.
  const readings = padded(`${lines}\n${lines.replaceAll("\n", " ")}`);
  return topics.filter((topic) => cues()[topic].some((cue) => appears(cue, readings)));
}

function appears({ word, companion }: Cue, text: string): boolean {
  for (const { index } of text.matchAll(word)) {
    if (!companion || companion.test(text.slice(Math.max(0, index - reach), index + reach))) return true;
  }
  return false;
}
