/** The starts, and all that `next` leads to from them. */
export function spread(starts: Iterable<string>, next: (from: string) => readonly string[]): string[] {
  const found = new Set(starts);
  for (const from of found) for (const other of next(from)) found.add(other);
  return [...found];
}
