import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { isFirstMention } from "../src/state/mentions.ts";

test("each notice is mentioned once", () => {
  const folder = tempDir();
  expect(["a", "a", "b"].map((notice) => isFirstMention(folder, notice))).toEqual([true, false, true]);
});
