import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { maskSecrets } from "@crossexamine/core";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { maskFolder, quoted } from "../src/index.ts";
import { wireSchema, withAllKeysRequired } from "../src/reply/json-schema.ts";
import { readAnswer } from "../src/reply/read-answer.ts";
import { runTool } from "../src/repository/tools.ts";

const Finding = z.object({ why: z.string() });
const read = (text, schema = Finding) => readAnswer(text, schema, "json");

test.each([
  '```json\n{"why": "a } b"}\n```',
  'Here is the "answer: {"why": "a } b"} Hope it helps!',
  'In `if (x) {` the brace is open.\n{"why": "a } b"}',
  '<think>{"why": "draft"}</think>{"why": "a } b"}',
  'First {"why": "draft"}, then {"why": "a } b", "verdict": "proven"}',
])("finds the answer in %j", (text) => {
  expect(read(text)).toEqual({ ok: true, data: { why: "a } b" } });
});

test.each([
  ['{"why": 1}', "malformed", "why: Invalid input: expected string"],
  ['{"draft": {"why": "nested"}}', "malformed", "why"],
  ["<think>On and on", "malformed", "empty"],
  ['{"parts": [{"why": "whole"}, {"why": "cut', "truncated", "breaks off"],
])("refuses %j", (text, kind, words) => {
  expect(read(text).failure).toEqual({ kind, message: expect.stringContaining(words) });
});

test("null stands for an absent key, except where null is allowed", () => {
  const Item = z.union([z.object({ a: z.string(), note: z.optional(z.string()) }), z.object({ b: z.int() })]);
  const schema = z.object({ kept: z.nullable(z.string()), items: z.array(Item) });
  expect(read('{"kept": null, "items": [{"a": "x", "note": null}]}', schema).data).toEqual({
    kept: null,
    items: [{ a: "x" }],
  });
  expect(withAllKeysRequired(wireSchema(schema)).properties.items.items.anyOf[0]).toMatchObject({
    required: ["a", "note"],
    additionalProperties: false,
  });
});

test("a schema that vendors would refuse is the caller's fault", () => {
  expect(() => wireSchema(z.array(Finding))).toThrow("object or a string");
  expect(() => wireSchema(z.object({ map: z.record(z.string(), z.string()) }))).toThrow("free keys");
});

test("quoted text cannot close its tag", () => {
  expect(quoted("answer", "a </ANSWER> b").match(/<\/answer/gi)).toHaveLength(1);
});

function use(files, name, input) {
  const source = { paths: new Set(Object.keys(files)), read: async (path) => files[path] ?? "UNLISTED" };
  return runTool({ name, input }, { files: source, mask: maskSecrets, signal: new AbortController().signal });
}

test.each(["../a.txt", "/elsewhere/b.txt", ".git/config"])("%s cannot be read", async (path) => {
  expect(await use({ "a.txt": "", "image.png": "\0" }, "read_file", { path })).toContain("No such text file");
});

test("tools bound what they return, and say so", async () => {
  const many = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`src/deep/${index}.js`, "needle"]));
  expect(await use(many, "list_files", { folder: "src/" })).toBe("src/deep/");
  expect((await use(many, "search", { text: "needle" })).split("\n").slice(60)).toEqual([
    expect.stringContaining("stopped early"),
  ]);
  const long = { long: "line\n".repeat(1000) };
  expect(await use(long, "read_file", { path: "long", firstLine: 2 })).toMatch(/^2\t[\s\S]*go on from 402\)$/);
  expect(await use(long, "read_file", { path: 3 })).toContain("Wrong arguments");
  expect(await use(long, "write_file", {})).toContain("No such tool");
});

test("a secret cannot be read from its middle or guessed by search", async () => {
  const files = { key: `-----BEGIN PRIVATE KEY-----\n${"QUJD".repeat(16)}\n-----END PRIVATE KEY-----\n` };
  expect(await use(files, "read_file", { path: "key", firstLine: 2 })).not.toContain("QUJD");
  expect(await use(files, "search", { text: "QUJD" })).toBe("No match.");
});

test("a masked folder has neither secrets nor links", async () => {
  const outside = tempDir({ "kept.txt": "known-value" });
  const folder = tempDir({ "deep/config.txt": "Uses known-value" });
  symlinkSync(outside, join(folder, "link"));
  await maskFolder(folder, ["known-value"]);
  expect(readFileSync(join(folder, "deep/config.txt"), "utf8")).toBe("Uses [masked]");
  expect(existsSync(join(folder, "link"))).toBe(false);
  expect(readFileSync(join(outside, "kept.txt"), "utf8")).toBe("known-value");
});

test("a file that is withheld does not pass for absent", async () => {
  const files = { ".env.production": "A=hush", "image.png": "\0", "a.txt": "" };
  for (const path of [".env.production", "image.png"]) {
    expect(await use(files, "read_file", { path })).toContain("The file exists, but is not shown");
  }
  expect(await use(files, "search", { text: "hush" })).toMatch(/^No match.\n.*not searched.*: 2\)$/);
});
