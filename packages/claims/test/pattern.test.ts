import { expect, test } from "vitest";
import { anyOf, everywhere, pattern } from "../src/pattern.ts";

test("case is ignored on both sides, and escapes keep their meaning", () => {
  expect(anyOf`CI, \S+ run`.test("ci")).toBe(true);
  expect(pattern`^\S\W\D$`.test("A-B")).toBe(true);
});

test("matches keep the case of the text, even after a letter that grows when lowered", () => {
  expect([...pattern`(a)?(auth) tests`.exec("İİ Auth Tests")]).toEqual(["Auth Tests", undefined, "Auth"]);
});

test("every match is found and replaced", () => {
  const article = everywhere(anyOf`the`);
  expect("The Cat, THE Dog".replace(article, "a")).toBe("a Cat, a Dog");
  expect([..."The Cat, THE Dog".matchAll(article)].map(({ index }) => index)).toEqual([0, 9]);
});
