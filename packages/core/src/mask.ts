import { Case } from "./case.ts";
import { maskContexts } from "./secret-contexts.ts";
import { isSecretPair } from "./secret-names.ts";
import { masked, maskShapes } from "./secret-shapes.ts";
import { shortestKnownValue } from "./secret-values.ts";
import { Study } from "./study.ts";

/** Each value as it is, inside JSON and inside a URL. Longest first, since one may contain another. */
function spellingsOf(values: readonly string[]): string[] {
  const spellings = values
    .filter((value) => value.length >= shortestKnownValue)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())]);
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

function maskText(text: string, spellings: readonly string[]): string {
  let pieces = text.split(masked);
  for (const spelling of spellings) pieces = pieces.flatMap((piece) => piece.split(spelling));
  return maskContexts(maskShapes(pieces.join(masked)));
}

/** Replaces secrets with `[masked]`. Known values of six characters or more are masked wherever they stand. */
export function maskSecrets(text: string, knownValues: readonly string[] = []): string {
  return maskText(text, spellingsOf(knownValues));
}

/** Fields that hold our own vocabulary or an identifier, which a known value can match only by accident. */
const ownFields = new Set([
  ...["id", "createdAt", "claimedAt", "session", "tree", "head", "commit", "commits"],
  ...["type", "kind", "verdict", "code", "via", "role", "isolation", "ending", "outcome", "cause"],
  ...["foundIn", "seenIn", "expect", "breadth", "side", "runner", "status", "phase", "observes", "gate"],
  ...["label", "quoteOf", "result", "caseId", "follows", "stoppedBy"],
]);

/** Walks the data rather than the schema, so that a field added later is masked without being listed. */
function maskData(data: unknown, field: string, spellings: readonly string[]): unknown {
  if (typeof data === "string") return maskText(data, ownFields.has(field) ? [] : spellings);
  if (typeof data !== "object" || data === null) return data;

  const maskNamed = (name: string, value: unknown) =>
    typeof value === "string" && isSecretPair(name, value) ? masked : maskData(value, "", spellings);
  if (Array.isArray(data)) {
    if (field !== "argv") return data.map((item) => maskData(item, field, spellings));
    return data.map((word, index) => maskNamed(flagBefore(data, index), word));
  }
  const entries = Object.entries(data).map(([name, value]) => [
    name,
    field === "env" ? maskNamed(name, value) : maskData(value, name, spellings),
  ]);
  return Object.fromEntries(entries);
}

/** The flag whose value is `argv[index]`, or "". */
function flagBefore(argv: readonly unknown[], index: number): string {
  const previous = String(argv[index - 1]);
  return /^--[\w-]+$/.test(previous) && !String(argv[index]).startsWith("-") ? previous : "";
}

/** A copy of the Case with the secrets in all its text masked. Ids and hashes stay. */
export function maskCase(original: Case, knownValues: readonly string[] = []): Case {
  return Case.parse(maskData(original, "", spellingsOf(knownValues)));
}

/** The same for a study. */
export function maskStudy(original: Study, knownValues: readonly string[] = []): Study {
  return Study.parse(maskData(original, "", spellingsOf(knownValues)));
}

/** The same for any plain data, such as a progress event. */
export function maskAll<Data>(original: Data, knownValues: readonly string[] = []): Data {
  return maskData(original, "", spellingsOf(knownValues)) as Data;
}
