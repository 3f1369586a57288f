import { expect, test, vi } from "vitest";
import { parserFor } from "../src/shared/syntax.ts";

vi.mock("@ast-grep/napi", () => {
  throw new Error("Cannot find native binding.");
});

test("a missing parser is bad input with a remedy, and no crash", async () => {
  await expect(parserFor("a.js")).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("needs the native parser @ast-grep/napi"),
  });
});
