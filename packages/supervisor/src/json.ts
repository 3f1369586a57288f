// A hook reads JSON by hand, because loading a schema library would cost more than all the work on most turns.

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fields = (value: unknown): Fields => (isFields(value) ? value : {});

export const string = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Milliseconds, from a number of them or from ISO 8601. */
export function time(value: unknown): number | undefined {
  const parsed = typeof value === "number" ? value : Date.parse(string(value) ?? "");
  return Number.isFinite(parsed) ? parsed : undefined;
}

export function parseFields(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Agents join the blocks of a reply in different ways, so replies are compared without white space. */
export const squeezed = (text: string): string => text.replace(/\s+/g, "");
