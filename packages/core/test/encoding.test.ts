import { decodeText, InputError } from "@crossexamine/core";
import { encodeLike } from "@crossexamine/core/internal";
import { expect, test } from "vitest";

const text = "# Größe 😀\r\nEnd\n";
const utf16 = (content) => Buffer.from(content, "utf16le");

test.for([
  ["UTF-8", (content) => Buffer.from(content)],
  ["UTF-8 with a mark", (content) => Buffer.from(`\uFEFF${content}`)],
  ["little-endian UTF-16", (content) => utf16(`\uFEFF${content}`)],
  ["big-endian UTF-16", (content) => utf16(`\uFEFF${content}`).swap16()],
])("%s is read, and other text is written the same way", ([, encode]) => {
  expect(decodeText(encode(text), "a.md")).toBe(text);
  expect(decodeText(encode(""), "a.md")).toBe("");
  expect(encodeLike(encode(text), "語\n")).toEqual(encode("語\n"));
});

test.for([
  ["Latin-1", Buffer.from("Größe", "latin1")],
  ["UTF-16 without a mark", utf16("plain")],
  ["big-endian UTF-16 without a mark", utf16("plain").swap16()],
  ["UTF-16 that is cut short", utf16(`\uFEFF${text}`).subarray(0, -1)],
  ["UTF-32", Buffer.of(0xff, 0xfe, 0, 0, 0x61, 0, 0, 0)],
  ["an image", Buffer.of(0x89, 0x50, 0x4e, 0x47, 0)],
])("%s is refused by name", ([, bytes]) => {
  expect(() => decodeText(bytes, "docs/a.md")).toThrow(InputError);
  expect(() => decodeText(bytes, "docs/a.md")).toThrow(/^docs\/a\.md is not text in UTF-8/);
});
