import { isWithin } from "@crossexamine/core";
import { expect, test } from "vitest";

test.for([
  ["/a/b", "/a", true],
  ["/a", "/a/", true],
  ["/a", "/", true],
  ["/a//b/./c", "/a/b", true],
  ["a/b", ".", true],
  ["", ".", true],
  ["..a", ".", true],
  ["../a", "..", true],
  ["/../a", "/a", true],
  ["/ab", "/a", false],
  ["/a", "/a/b", false],
  ["/a/../b", "/a", false],
  ["..", ".", false],
  ["a/../../b", ".", false],
  ["../../a", "..", false],
  ["/a", ".", false],
  ["a", "/", false],
])("%j within %j is %s", ([path, folder, expected]) => expect(isWithin(path, folder)).toBe(expected));
