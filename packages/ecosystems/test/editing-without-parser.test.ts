import { expect, test, vi } from "vitest";
import { editorFor } from "../src/index.ts";

vi.mock("@ast-grep/napi", () => {
  throw new Error("Cannot find native binding.");
});

test("a missing parser is bad input with a remedy, and no crash", async () => {
  await expect(editorFor("a.js")).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("needs the native parser ast-grep"),
  });
});
