/** Lets a table list words without quoting each. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** What the spellings of a name in code and in a file's name have in common. */
export const letters = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** The items under each key, in their order. */
export function grouped<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)?.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
