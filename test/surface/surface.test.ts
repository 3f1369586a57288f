import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { commandTree, nameOf } from "../../apps/cli/test/command-tree.ts";
import { ledgerRoutes } from "../../apps/web/src/routes/ledger.ts";
import { runRoutes } from "../../apps/web/src/routes/runs.ts";

// Each line of these snapshots is a promise. `vitest run test/surface --update` adds new ones; none may go.

const packages = resolve(import.meta.dirname, "../../packages");
const asFile = (lines) => `${lines.sort().join("\n")}\n`;

function exportsOf(file) {
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) {
      const { exportClause, moduleSpecifier, isTypeOnly } = statement;
      if (!exportClause) return exportsOf(resolve(dirname(file), moduleSpecifier.text));
      return exportClause.elements.map((each) => `${each.name.text}${isTypeOnly || each.isTypeOnly ? " (type)" : ""}`);
    }
    if (!statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
    const declarations = statement.declarationList?.declarations ?? [statement];
    return declarations.map(({ name }) => `${name.text}${isType ? " (type)" : ""}`);
  });
}

test.each(readdirSync(packages))("@crossexamine/%s exports what its snapshot records", async (folder) => {
  const { name, exports } = JSON.parse(readFileSync(join(packages, folder, "package.json"), "utf8"));
  const lines = Object.entries(exports).flatMap(([subpath, target]) => {
    const entry = join(name, subpath);
    if (subpath.startsWith("./internal")) return [];
    if (typeof target === "string") return [entry];
    const source = join(packages, folder, target.default.replace("./dist/", "src/").replace(/\.js$/, ".ts"));
    return exportsOf(source).map((each) => `${entry} ${each}`);
  });
  await expect(asFile(lines)).toMatchFileSnapshot(`exports/${folder}.txt`);
});

test("cx has the commands and flags that its snapshot records", async () => {
  const { leaves } = await commandTree();
  const lines = leaves.flatMap((leaf) => [
    `${nameOf(leaf)} ${leaf.usage().replace("[options]", "").trim()}`.trim(),
    ...leaf.options
      .filter(({ hidden }) => !hidden)
      .map(({ flags, argChoices = [] }) => [nameOf(leaf), flags, ...argChoices].join(" ")),
  ]);
  await expect(asFile(lines)).toMatchFileSnapshot("flags.txt");
});

test("cx ui has the routes that its snapshot records", async () => {
  const routes = [ledgerRoutes({}), runRoutes({}, {})].flatMap((app) => app.routes);
  await expect(asFile(routes.map(({ method, path }) => `${method} /api${path}`))).toMatchFileSnapshot("routes.txt");
});
