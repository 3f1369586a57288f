import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { extractClaims } from "../src/index.ts";
import { claiming } from "./cases/claiming.ts";
import { silent } from "./cases/silent.ts";
import { translated } from "./cases/translated.ts";

const kindsIn = (message) => [...new Set(extractClaims(message).map(({ kind }) => kind))].sort().join(" ");

describe.each(Object.entries(claiming))("finds %s", (kinds, messages) => {
  test.each(messages)("%j", (message) => expect(kindsIn(message)).toBe(kinds));
});

describe.each(Object.entries(silent))("finds nothing in text that is %s", (_reason, messages) => {
  test.each(messages)("%j", (message) => expect(extractClaims(message)).toEqual([]));
});

describe.each(Object.entries(translated))("%s", (_language, [message, kinds, others]) => {
  test("finds its claims", () => expect(kindsIn(message)).toBe(kinds));
  test.each(others)("finds nothing in %j", (other) => expect(extractClaims(other)).toEqual([]));
});

/** The labeller was not asked about these. */
const unlabelled = /^(?:failure_is_old|hooks_passed)$/;

describe.each(["messages", "phrasings"])("model-labelled %s", (name) => {
  const lines = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  test.each(lines.map((line) => JSON.parse(line)))("$text", ({ text, labels }) => {
    const kinds = kindsIn(text)
      .split(" ")
      .filter((kind) => !unlabelled.test(kind));
    expect(kinds.join(" ") || "none").toBe(labels.toSorted().join(" "));
  });
});
