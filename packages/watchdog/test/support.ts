import { join } from "node:path";
import { isRunning } from "@crossexamine/testkit";
import { build } from "tsup";
import { expect } from "vitest";

export async function expectToEnd(pid) {
  expect(pid).toBeGreaterThan(1);
  await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
}

/** Builds a fixture into a program that plain Node can run, and returns its path. */
export async function bundled(name, testFolder = import.meta.dirname) {
  const outDir = join(testFolder, "../node_modules/.cache", name);
  await build({
    entry: [join(testFolder, `fixtures/${name}.js`)],
    tsconfig: join(import.meta.dirname, "../../../tsconfig.json"),
    outDir,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    noExternal: [/./],
    config: false,
    silent: true,
  });
  return join(outDir, `${name}.mjs`);
}
