/** Masking anything shorter would blank out ordinary words and numbers. */
export const shortestKnownValue = 6;

/** Shorter pieces of Base64 or hex would turn up by chance. */
const shortestEncoded = 10;

/** Inside a longer text that was encoded, a value may start at any of the three bytes of a group. */
function base64Of(bytes: Buffer): string[] {
  const inner = [0, 1, 2].map((skipped) => {
    const rest = bytes.subarray(skipped);
    return rest.toString("base64", 0, rest.length - (rest.length % 3));
  });
  return [bytes.toString("base64"), ...inner];
}

/** The value as it is, inside JSON, inside a URL, and encoded. */
function spell(value: string): string[] {
  if (value.length < shortestKnownValue) return [];
  const bytes = Buffer.from(value);
  const encoded = [...base64Of(bytes), bytes.toString("hex")].filter(({ length }) => length >= shortestEncoded);
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString()), ...encoded];
}

const longestFirst = (spellings: readonly string[]) => [...new Set(spellings)].sort((a, b) => b.length - a.length);

let remembered: Record<"all" | "certain", readonly string[]> = { all: [], certain: [] };

/**
 * From now on this process masks these values everywhere, so that no way out depends on being handed them. One that is
 * not `isCertain` may be a mere setting, so it is not held against code.
 */
export function rememberSecrets(values: readonly { value: string; isCertain: boolean }[]): void {
  const add = (old: readonly string[], more: typeof values) =>
    longestFirst([...old, ...more.flatMap(({ value }) => spell(value))]);
  const certain = values.filter(({ isCertain }) => isCertain);
  remembered = { all: add(remembered.all, values), certain: add(remembered.certain, certain) };
}

/** How these values and the remembered ones can be spelled. Longest first, since one may contain another. */
export function spellingsOf(values: readonly string[], which: keyof typeof remembered = "all"): readonly string[] {
  return values.length === 0 ? remembered[which] : longestFirst([...remembered[which], ...values.flatMap(spell)]);
}
