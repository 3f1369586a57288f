import { anyOf, pattern } from "../pattern.ts";

const filler = anyOf`also, now, just, then, already, successfully, finally, first, both, all, still, fully, properly`;
const speaker = anyOf`I, we, I've, we've, I have, we have, I went ahead`;

/** What may stand before the verb when the writer reports an act of their own: "I've also", "✓", or nothing. */
export const ownAct = pattern`^(?:✓ )?(?:\d+\. )?(?:${filler} )?(?:${speaker} )?(?:${filler} )*`;

/** The subject of a pull request description, which speaks in the present tense. */
export const thisChange = /^this (?:PR|pull request|commit|patch|change) (?:also )?/i;

/** What stands between a thing and what was done to it: "has now been", or nothing. */
export const passive = pattern`(?:'s| ${anyOf`is, are, has, have, been`}| ${filler})*`;
