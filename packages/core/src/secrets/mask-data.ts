import { Case } from "../case.ts";
import { Study } from "../study.ts";
import { maskCommands } from "./commands.ts";
import { hasFiller, isMadeUp } from "./examples.ts";
import { spellingsOf } from "./known.ts";
import { maskForms, maskKnown, spellingsInCode } from "./mask.ts";
import { isSecretPair, type Spare } from "./names.ts";
import { masked, maskKeys } from "./shapes.ts";

/** Fields that hold our own vocabulary or an identifier, which a known value can match only by accident. */
const ownFields = new Set([
  ...["id", "createdAt", "claimedAt", "session", "tree", "head", "commit", "commits"],
  ...["type", "kind", "verdict", "code", "via", "role", "isolation", "ending", "outcome", "cause"],
  ...["foundIn", "seenIn", "expect", "breadth", "side", "runner", "status", "phase", "observes", "gate"],
  ...["label", "quoteOf", "result", "caseId", "follows", "stoppedBy"],
]);

const testFields = new Set(["test", "supportFiles"]);
/** The tests below these fields were written by a seat, or made of a quote. */
const seatFields = new Set(["hunt", "attempt", "suggestion", "repeats"]);

const isRecord = (data: unknown): data is Record<string, unknown> => typeof data === "object" && data !== null;

function* testsIn(data: unknown, field = "", bySeat = false): Generator<{ text: string; bySeat: boolean }> {
  if (!isRecord(data)) return;
  for (const [name, value] of Object.entries(data)) {
    const isTest = name === "witness" || (name === "content" && testFields.has(field));
    if (typeof value === "string" && isTest) yield { text: value, bySeat };
    else if (isRecord(value)) yield* testsIn(value, Array.isArray(data) ? field : name, bySeat || seatFields.has(name));
  }
}

/**
 * Each test in the data, as it is handed over. An altered test proves nothing, so only a real secret is masked in one: a
 * known value, or a key. A seat has seen no key, so those in its tests are made up.
 */
function handOver(data: unknown, knownValues: readonly string[]): Map<string, string> {
  const tests = [...testsIn(data)].sort((one, other) => Number(one.bySeat) - Number(other.bySeat));
  const spellings = tests.length > 0 ? spellingsInCode(knownValues) : [];
  return new Map(
    tests.map(({ text, bySeat }) => {
      const withoutKnown = maskKnown(text, spellings);
      return [text, bySeat ? withoutKnown : maskKeys(withoutKnown, (key) => isMadeUp(key) || hasFiller(key))];
    }),
  );
}

/** The flag whose value is `argv[index]`, or "". */
function flagBefore(argv: readonly unknown[], index: number): string {
  const previous = String(argv[index - 1]);
  return /^--[\w-]+$/.test(previous) && !String(argv[index]).startsWith("-") ? previous : "";
}

/** Only the whole command shows which of its words is a password. */
function maskArguments(argv: readonly unknown[], spare: Spare): unknown[] {
  const words = argv.map((word) => String(word).replace(/[\s"'`;|&\\]/g, "_"));
  const shown = maskCommands(words.join(" "), spare).split(" ");
  return argv.map((word, index) => (shown[index] === words[index] ? word : shown[index]));
}

/** A copy of any plain data, such as a progress event, with the secrets in all its text masked. */
export function maskAll<Data>(original: Data, knownValues: readonly string[] = []): Data {
  const spellings = spellingsOf(knownValues);
  const tests = handOver(original, knownValues);
  // What a test holds is handed over with it. Masked elsewhere, its name and its expected failure would no longer fit it.
  const spare: Spare = (value) => [...tests.values()].some((test) => test.includes(value));

  const maskNamed = (name: string, value: unknown) =>
    typeof value === "string" && isSecretPair(name, value) && !spare(value) ? masked : maskField(value, "");

  /** Walks the data rather than the schema, so that a field added later is masked without being listed. */
  function maskField(data: unknown, field: string): unknown {
    if (typeof data === "string") {
      return tests.get(data) ?? maskForms(ownFields.has(field) ? data : maskKnown(data, spellings), spare);
    }
    if (!isRecord(data)) return data;
    if (Array.isArray(data)) {
      if (field !== "argv") return data.map((item) => maskField(item, field));
      return maskArguments(data, spare).map((word, index) => maskNamed(flagBefore(data, index), word));
    }
    const maskEntry = (name: string, value: unknown) =>
      field === "env" ? maskNamed(name, value) : maskField(value, name);
    return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, maskEntry(name, value)]));
  }
  return maskField(original, "") as Data;
}

/** A copy of the Case with the secrets in all its text masked. Ids, hashes and tests stay. */
export const maskCase = (original: Case, knownValues: readonly string[] = []): Case =>
  Case.parse(maskAll(original, knownValues));

/** The same for a study. */
export const maskStudy = (original: Study, knownValues: readonly string[] = []): Study =>
  Study.parse(maskAll(original, knownValues));
