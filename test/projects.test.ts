import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import ts from "typescript";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { projectNames } from "../tooling/test-projects.js";

const root = resolve(import.meta.dirname, "..");
const read = (path) => parse(readFileSync(join(root, path), "utf8"));

async function filesRunBy(config) {
  const args = ["list", "--filesOnly", "--config", config, "--json"];
  return JSON.parse((await execa("vitest", args, { cwd: root, preferLocal: true })).stdout);
}

test("every test file is in exactly one project, and no project is empty", async () => {
  const listed = (await Promise.all(["vitest.config.js", "test/install/vitest.config.js"].map(filesRunBy))).flat();
  // The tests under examples/ are written for node:test, and other tests run them.
  const elsewhere = ["**/node_modules", "**/fixtures", "**/dist", "examples"];
  const onDisk = ts.sys.readDirectory(root, undefined, elsewhere, ["**/*.test.*"]);
  expect(listed.map(({ file }) => file).sort()).toEqual(onDisk.sort());
  expect(new Set(listed.map(({ projectName }) => projectName))).toEqual(new Set(projectNames));
});

test.each(projectNames)("%s has a script, a turbo task and a job on GitHub", (name) => {
  expect(read("package.json").scripts[`test:${name}`]).toContain(name);
  expect(Object.keys(read("turbo.json").tasks)).toContain(`//#test:${name}`);
  expect(read(".github/workflows/ci.yml").jobs.linux.strategy.matrix.part).toContain(name);
});
