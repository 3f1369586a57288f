const swaps: [RegExp, string][] = [
  [/\bthe buggy state\b/g, "the head"],
  [/\bthe fixed (?:state|one)\b/g, "the base"],
  [/\bwhich (?:only )?the fix adds\b/g, "which only the base has"],
  [/\bonly the fix takes\b/g, "only the base takes"],
  [/\bthe fix changes\b/g, "the change touches"],
];

/** The flip check speaks of a bug and its fix, which would mislead a seat that reviews a change. */
export const inReviewTerms = (message: string): string =>
  swaps.reduce((text, [words, replacement]) => text.replace(words, replacement), message);
