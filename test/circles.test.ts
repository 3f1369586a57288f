import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import ts from "typescript";
import { expect, test } from "vitest";

const root = resolve(import.meta.dirname, "..");

function readConfig(path) {
  return ts.getParsedCommandLineOfConfigFile(join(root, path), {}, ts.sys);
}

/** The files that each file imports. Imports of types and lazy imports count too: they tie two files just as well. */
function importGraph(files, options) {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.flatMap(
        ({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule?.resolvedFileName ?? [],
      );
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** Walks the graph depth first, and gives one circle for each import that leads back into the current path. */
function circlesIn(graph) {
  const circles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of new Set(graph.get(file))) visit(imported, [...path, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

const show = (circles, folder) => circles.map((circle) => circle.map((file) => relative(folder, file)).join(" > "));

const { fileNames, options } = readConfig("tsconfig.json");

test("no source file imports itself by way of others", () => {
  const files = [...fileNames, ...readConfig("apps/web/page/tsconfig.json").fileNames];
  expect(files).toContain(join(root, "packages/core/src/index.ts"));
  expect(show(circlesIn(importGraph(files, options)), root), "Move what they share to a file of its own.").toEqual([]);
});

test("a circle is found through types, re-exports and lazy imports, and a shared import is none", () => {
  const sources = {
    "a.ts": 'import type { B } from "./b.ts"; import "./shared.ts";',
    "b.ts": 'export * from "./c.ts"; import "./shared.ts";',
    "c.ts": 'await import("./a.ts");',
    "shared.ts": "",
  };
  const folder = tempDir(sources);
  const files = Object.keys(sources).map((name) => join(folder, name));
  expect(show(circlesIn(importGraph(files, options)), folder)).toEqual(["a.ts > b.ts > c.ts > a.ts"]);
});
