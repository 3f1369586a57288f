import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { newUser } from "./run-cx.ts";

const utf16 = (manager) => Buffer.from(`\uFEFF# Größe\r\n\r\nUse ${manager}.\r\n`, "utf16le");
const latin1 = Buffer.from("# Größe\n\nUse yarn.\n", "latin1");

test("a file that cannot be decoded is named and left alone, and hides no other result", async () => {
  const { cx } = newUser();
  const { root } = gitRepo({
    "package.json": {},
    "pnpm-lock.yaml": "",
    "AGENTS.md": utf16("yarn"),
    "CLAUDE.md": latin1,
  });
  const refusal = { exitCode: 2, stderr: expect.stringMatching(/CLAUDE\.md is not text in UTF-8.*Save it as UTF-8/s) };

  expect(await cx(root, ["check"])).toMatchObject({ ...refusal, stdout: expect.stringContaining("AGENTS.md:3") });
  expect(await cx(root, ["fix", "--apply"])).toMatchObject(refusal);
  expect(readFileSync(join(root, "AGENTS.md"))).toEqual(utf16("pnpm"));
  expect(readFileSync(join(root, "CLAUDE.md"))).toEqual(latin1);
});
