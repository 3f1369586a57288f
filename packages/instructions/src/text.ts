/** Lets a table list words without quoting each. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);
