import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";

const root = join(import.meta.dirname, "../..");

export const bytesOf = (path) => readFileSync(join(root, path));
export const textOf = (path) => bytesOf(path).toString();

/** The texts of the files in a folder of the repository, at any depth. */
export const samplesIn = (folder, name = /\./) =>
  readdirSync(join(root, folder), { recursive: true })
    .sort()
    .filter((path) => name.test(path))
    .map((path) => textOf(`${folder}/${path}`));

export const oneOf = (values) => fc.constantFrom(...values);

const awkward = [
  ..."\n\r\t \0\\\"'`{}[]()<>|&;:,.=#$*_-/!?~@%",
  ...["\r\n", "\n\n", "\uFEFF", "\u2028", "\u00A0", "\u001B[31m", "\uD83D", "😀", "İ", "é", "語", "$&", "../"],
  ...["0", "-1", "9".repeat(25), "9".repeat(400), "constructor", "__proto__", "toString"],
];

/** Text made of the given pieces and of characters that parsers trip over. */
export const noise = (pieces = awkward, maxLength = 12) =>
  fc.array(fc.oneof(oneOf(pieces), oneOf(awkward)), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

/** fast-check favours small numbers, which would leave the end of a long sample untouched. */
export const place = fc.noBias(fc.nat(2 ** 24));

function edited(text, [kind, at, length, inserted]) {
  const start = at % (text.length + 1);
  const [before, part, after] = [text.slice(0, start), text.slice(start, start + length), text.slice(start + length)];
  const edits = {
    cutEnd: () => before,
    cutStart: () => part + after,
    remove: () => before + after,
    repeat: () => before + part + part + after,
    insert: () => before + inserted + part + after,
    replaceWord: () => before + (part + after).replace(/\w+/, () => inserted),
    replaceNumber: () => before + (part + after).replace(/\d+/, "9".repeat(length)),
  };
  return edits[kind]();
}

const kinds = [
  "cutEnd",
  "cutStart",
  "remove",
  "repeat",
  "insert",
  "insert",
  "replaceWord",
  "replaceWord",
  "replaceNumber",
];

/** One of the samples after a few random edits, or mere noise. */
export function damaged(samples, pieces = awkward) {
  const edit = fc.tuple(oneOf(kinds), place, fc.nat(400), noise(pieces, 2));
  const mutant = fc
    .tuple(fc.noBias(oneOf(samples)), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce(edited, sample));
  return fc.oneof({ arbitrary: mutant, weight: 4 }, noise(pieces, 30));
}

const oddValues = [undefined, null, true, 0, -1, 1.5, 1e300, "", "x", "constructor", "__proto__", [], [null], [[]], {}];

const slotsIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [[value, key], ...slotsIn(child)])
    : [];

/** One of the JSON values, with a few of its members removed or of another type. */
export function reshaped(values) {
  const changes = fc.array(fc.tuple(place, oneOf(oddValues)), { minLength: 1, maxLength: 8 });
  return fc.tuple(fc.noBias(oneOf(values)), changes).map(([value, chosen]) => {
    const copy = structuredClone(value);
    const slots = slotsIn(copy);
    for (const [at, odd] of chosen) {
      const [parent, key] = slots[at % slots.length];
      parent[key] = odd;
    }
    return JSON.parse(JSON.stringify(copy));
  });
}

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const recordsOf = (text) => text.match(/^\{.*/gm).map((line) => JSON.parse(line));
