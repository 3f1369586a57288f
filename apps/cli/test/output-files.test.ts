import { existsSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { provenBug } from "./proven-bug.ts";
import { newUser } from "./run-cx.ts";

const own = { "AGENTS.md": "## Crossexamine\n\nSee `gone.js`.\n", "package.json": "{}", "index.html": "<p>" };
const refusal = { exitCode: 2, stdout: "", stderr: expect.stringContaining("it exists, and is not a") };

test.each([
  "check --report AGENTS.md",
  "verify --report package.json",
  "ledger list --report index.html",
  "ask Which? --save AGENTS.md",
  "study mutation 3f9a --stryker package.json",
  "study counterpatch 3f9a --patch AGENTS.md",
])("cx %s is refused before any work is done", async (line) => {
  const { root, git } = gitRepo(own);
  expect(await newUser().cx(root, line.split(" "))).toMatchObject(refusal);
  expect([git("status", "--porcelain"), existsSync(join(root, ".git/crossexamine"))]).toEqual(["", false]);
});

test("a report replaces an empty file or an earlier report, also through a link", async () => {
  const [{ cx }, { root }] = [newUser(), gitRepo(own)];
  const names = ["a.md", "a.json", "a.html", "a.sarif"];
  const folder = tempDir({ "a.json": "", target: "" });
  symlinkSync("target", join(folder, "a.md"));
  const args = ["check", ...names.flatMap((name) => ["--report", join(folder, name)])];
  for (const _ of ["first", "second"]) expect(await cx(root, args)).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(folder, "target"), "utf8")).toMatch(/^## Crossexamine/);
  expect(lstatSync(join(folder, "a.md")).isSymbolicLink()).toBe(true);
});

test("a study's test replaces only the test of an earlier study", async () => {
  const { user, repo, proof } = await provenBug();
  const minimize = (file) => user.cx(repo.root, ["study", "minimize", proof.id, "--out", file]);
  expect(await minimize("small.test.js")).toMatchObject({ exitCode: 0 });
  expect(await minimize("small.test.js")).toMatchObject({ exitCode: 0 });
  expect(await minimize("sum.test.js")).toMatchObject(refusal);
});
