export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** Foreign text, short enough for a table's cell. */
export function short(text: string, length = 120): string {
  const flat = text.replace(/\s+/g, " ").trim();
  return flat.length > length ? `${flat.slice(0, length - 1)}…` : flat;
}

export const figuresOf = (values: Record<string, string | number | undefined>) =>
  Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : { label, value: String(value) }));

/** `same_failure` as "same failure". */
export const words = (code: string): string => code.replaceAll("_", " ");
