import { readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { pages, patternOf, root } from "./pages.ts";
import { howToPrepare, shopFor } from "./shop.ts";

/** Lets a script in or below this folder import the built packages. */
function linkPackages(folder) {
  writeFiles(folder, { "node_modules/@crossexamine/.keep": "" });
  for (const name of readdirSync(join(root, "packages"))) {
    symlinkSync(join(root, "packages", name), join(folder, "node_modules/@crossexamine", name));
  }
  symlinkSync(join(root, "packages/core/node_modules/zod"), join(folder, "node_modules/zod"));
}

const shownOutput = (code) => [...code.matchAll(/^\s*\/\/ => (.*)/gm)].map(([, line]) => line).join("\n");

const withExamples = pages
  .map(({ path, blocks }) => ({ path, examples: blocks.filter(({ lang }) => lang === "js") }))
  .filter(({ examples }) => examples.length > 0);

test.each(withExamples)("the JavaScript in $path runs, and prints what it shows", async ({ path, examples }) => {
  const { user, repo } = await shopFor(path);
  linkPackages(dirname(repo.root));
  for (const { place, code } of examples) {
    const { stdout, stderr, exitCode } = await execa(process.execPath, ["--input-type=module", "--eval", code], {
      cwd: repo.root,
      env: user.env,
      extendEnv: false,
      reject: false,
    });
    expect(exitCode, `${place} failed. ${howToPrepare}\n${stdout}\n${stderr}`).toBe(0);
    const shown = shownOutput(code);
    if (shown) expect(stdout.trim(), place).toMatch(new RegExp(`^${patternOf(shown)}$`));
  }
});

test.each(readdirSync(join(root, "packages")))("the README of %s opens with an example and its result", (name) => {
  const { text, blocks } = pages.find(({ path }) => path === `packages/${name}/README.md`);
  expect(blocks[0].code).toContain(`from "@crossexamine/${name}"`);
  expect(shownOutput(blocks[0].code)).not.toBe("");
  expect(text).not.toContain("/internal");
});
