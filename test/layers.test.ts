import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const root = resolve(import.meta.dirname, "..");

/** Lowest first. docs/architecture.md explains them. */
const layers = [
  ["core", "ecosystems", "slicer", "claims", "seats", "settings", "watchdog"],
  ["verifier", "nominator", "ledger"],
  ["examiner", "prover", "instructions", "council", "installer", "studies"],
  ["report"],
  ["supervisor"],
  ["hook", "web", "cli", "action"],
];
const withinLayer = {
  claims: ["ecosystems"],
  settings: ["seats", "ecosystems"],
  studies: ["prover"],
  cli: ["hook", "web"],
};
const forbidden = { slicer: layers.flat(), verifier: ["nominator", "seats", "settings"] };

const layerOf = (name) => layers.findIndex((layer) => layer.includes(name));

function mayImport(name, other) {
  if (forbidden[name]?.includes(other) || layerOf(other) === -1) return false;
  return other === "core" || layerOf(other) < layerOf(name) || (withinLayer[name]?.includes(other) ?? false);
}

function importsOf(folder) {
  const files = readdirSync(join(folder, "src"), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((file) => {
    const path = join(folder, "src", file);
    return ts
      .preProcessFile(readFileSync(path, "utf8"))
      .importedFiles.map(({ fileName }) => ({ path, specifier: fileName }));
  });
}

const packages = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group))
    .filter((name) => existsSync(join(root, group, name, "package.json")))
    .map((name) => ({ name, folder: join(root, group, name) })),
);

test.each(packages)("$name imports only what its layer allows", ({ name, folder }) => {
  expect(layerOf(name), "Give the package a layer.").not.toBe(-1);
  const breaches = importsOf(folder).filter(({ path, specifier }) => {
    if (specifier.startsWith(".")) return relative(folder, resolve(dirname(path), specifier)).startsWith("..");
    const other = /^@crossexamine\/([^/]+)/.exec(specifier)?.[1];
    return other !== undefined && !mayImport(name, other);
  });
  expect(breaches).toEqual([]);
});

test("core does no I/O", () => {
  expect(importsOf(join(root, "packages/core")).filter(({ specifier }) => specifier.startsWith("node:"))).toEqual([]);
});

test("under 15% of the values that one package imports from another are internal", () => {
  const imported = packages.flatMap(({ folder }) =>
    [...new Set(importsOf(folder).map(({ path }) => path))].flatMap((path) =>
      ts
        .createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest)
        .statements.filter((each) => each.moduleSpecifier?.text.startsWith("@crossexamine/"))
        .filter((each) => !each.isTypeOnly && !each.importClause?.isTypeOnly)
        .flatMap(({ importClause, exportClause, moduleSpecifier }) =>
          ((importClause?.namedBindings ?? exportClause)?.elements ?? [])
            .filter(({ isTypeOnly }) => !isTypeOnly)
            .map(() => moduleSpecifier.text),
        ),
    ),
  );
  expect(imported.filter((name) => name.includes("/internal")).length / imported.length).toBeLessThan(0.15);
});
