function editDistance(from: string, to: string): number {
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 0; row < from.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const replace = (previous[column] ?? 0) + (from[row] === to[column] ? 0 : 1);
      current.push(Math.min(replace, (previous[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[to.length] ?? 0;
}

const normalise = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");

/** The candidate that the word is probably a misspelling or an abbreviation of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = normalise(word);
  const close = candidates
    .map((candidate) => ({ candidate, distance: editDistance(typed, normalise(candidate)) }))
    .filter(({ candidate, distance }) => distance <= 2 || (typed.length > 2 && normalise(candidate).startsWith(typed)));
  return close.sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
