import * as z from "zod/mini";
import type { SeatFailure } from "../failure.ts";

export type Parsed<Data> = { ok: true; data: Data } | { ok: false; failure: SeatFailure };

/** Local reasoning models put their thoughts in front of the answer. */
const leadingThoughts = /^\s*<(think|thinking|thought)>[\s\S]*?(?:<\/\1>|$)/;
const opensAsObject = /^(?:```\w*\s*)?\{\s*"/;
const objectStart = /\{\s*["}]/g;
const jsonTokens = /(?<!\\)"(?:[^"\\\n]|\\.)*"|[{}]/g;
const shownIssues = 5;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Where the object that opens at `start` ends, if it does. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(jsonTokens)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return start + index + 1;
  }
  return undefined;
}

/** The outermost objects of a text that may have prose or a code fence around them. */
function objectsIn(text: string): { spans: string[]; unclosed: boolean } {
  const spans: string[] = [];
  let readTo = 0;
  for (const { index: start } of text.matchAll(objectStart)) {
    if (start < readTo) continue;
    const end = endOfObject(text, start);
    if (end === undefined) return { spans, unclosed: true };
    spans.push(text.slice(start, end));
    readTo = end;
  }
  return { spans, unclosed: false };
}

/** Removes the nulls that the schema refused: on the wire they stand for absent keys. */
function dropRefusedNulls(value: unknown, issues: readonly z.core.$ZodIssue[]): void {
  const childOf = (parent: unknown, key: PropertyKey): unknown => Object(parent)[key];
  for (const issue of issues) {
    const refused = issue.path.reduce(childOf, value);
    const parent = issue.path.slice(0, -1).reduce(childOf, value);
    if (refused === null && !Array.isArray(parent)) delete Object(parent)[issue.path.at(-1) ?? ""];
    else if (issue.code === "invalid_union") dropRefusedNulls(refused, issue.errors.flat());
  }
}

const malformed = (message: string): Parsed<never> => ({ ok: false, failure: { kind: "malformed", message } });

export function validate<Data>(value: unknown, schema: z.core.$ZodType<Data>): Parsed<Data> {
  dropRefusedNulls(value, z.safeParse(schema, value).error?.issues ?? []);
  const result = z.safeParse(schema, value, { error: z.locales.en().localeError });
  if (result.success) return { ok: true, data: result.data };
  const faults = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join(".")}: ${message}` : message,
  );
  return malformed(`The answer does not fit the schema (${faults.slice(0, shownIssues).join("; ")})`);
}

export function readAnswer<Data>(raw: string, schema: z.core.$ZodType<Data>, form: "prose" | "json"): Parsed<Data> {
  const text = raw.replace(leadingThoughts, "").trim();
  if (text === "") return malformed("The answer is empty");
  if (form === "prose") return validate(text, schema);

  const { spans, unclosed } = objectsIn(text);
  const values = spans.map(parseJson).filter((value) => value !== undefined);
  const candidates = values.map((value) => validate(value, schema));
  // A model that thinks aloud ends with its answer.
  const parsed = candidates.findLast(({ ok }) => ok) ?? candidates.at(-1);
  if (parsed) return parsed;
  // Not every transport says when it was cut off.
  if (unclosed && opensAsObject.test(text)) {
    return { ok: false, failure: { kind: "truncated", message: "The answer breaks off before its end" } };
  }
  return malformed("The answer holds no JSON object");
}
