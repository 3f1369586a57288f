// Vendors change their formats without notice, and a schema would reject a whole record for one surprising field.
// These accessors read each field alone, and cost nothing at start-up.

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const NO_FIELDS: Fields = Object.freeze({});

export const fields = (value: unknown): Fields => (isFields(value) ? value : NO_FIELDS);

export const objects = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

export const string = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const boolean = (value: unknown): boolean | undefined => (typeof value === "boolean" ? value : undefined);

export const integer = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isSafeInteger(value) ? value : undefined;

/** A number of tokens, which is 0 where none is recorded. */
export const amount = (value: unknown): number => integer(value) ?? 0;

/** `undefined` when the text is not JSON. */
export function parseJson(text: string): unknown {
  // Empty text is common, as in the output of a hook, and an exception costs more than parsing a whole record.
  if (text === "") return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The texts of content that is either a string or a list of `{ text }` parts. */
export function textParts(content: unknown): string[] {
  if (typeof content === "string") return [content];
  const texts: string[] = [];
  if (Array.isArray(content)) for (const part of content) if (typeof part?.text === "string") texts.push(part.text);
  return texts;
}

export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return string(content) ?? "";
  let text: string | undefined;
  for (const part of content)
    if (typeof part?.text === "string") text = text === undefined ? part.text : `${text}\n${part.text}`;
  return text ?? "";
}

const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Takes ISO 8601 text or milliseconds since 1970. Gives one form in UTC, so that times compare as text. */
export function isoTime(value: unknown): string | undefined {
  if (typeof value !== "number" && typeof value !== "string") return undefined;
  if (typeof value === "string" && UTC_TIME.test(value)) return value;
  const date = new Date(value);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}
