import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { typeWriter } from "./type-text.ts";

/** The public entries of a package. One that is not code, such as a JSON Schema, has no source. */
export function entriesOf(folder) {
  const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(exports)
    .filter(([subpath]) => !subpath.startsWith("./internal"))
    .map(([subpath, target]) => ({
      name: join(name, subpath),
      source: target.default && join(folder, target.default.replace("./dist/", "src/").replace(/\.js$/, ".ts")),
    }));
}

const byName = (one, other) => (one.name < other.name ? -1 : 1);
const isType = ({ flags }) => flags & ts.SymbolFlags.Type;

/** Compiles all entries once, and returns a function that gives the signatures of some of them as text. */
export function readSignatures(allEntries, compilerOptions) {
  const program = ts.createProgram(
    allEntries.flatMap(({ source }) => source ?? []),
    compilerOptions,
  );
  const checker = program.getTypeChecker();

  function exportsOf({ source }) {
    const module = source && checker.getSymbolAtLocation(program.getSourceFile(source));
    const exports = (module ? checker.getExportsOfModule(module) : []).map((each) => ({
      name: each.name,
      symbol: each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
      isTypeOnly: each.declarations.some(ts.isTypeOnlyImportOrExportDeclaration),
    }));
    return exports.sort(byName);
  }

  const typesOf = (entries) =>
    entries
      .flatMap(exportsOf)
      .map(({ symbol }) => symbol)
      .filter(isType);
  const publicTypes = typesOf(allEntries);
  const sharedTypes = typesOf(allEntries.filter(({ name }) => name === "@crossexamine/core"));

  return function signaturesOf(entries) {
    const unexported = new Set();
    const declarationsOf = typeWriter(checker, [...typesOf(entries), ...sharedTypes], (symbol) => {
      if (!publicTypes.includes(symbol)) unexported.add(symbol);
    });
    function textOf({ name, symbol, isTypeOnly }) {
      const declarations = declarationsOf(name, symbol).filter((text) => !isTypeOnly || /^(type|class) /.test(text));
      return declarations.map((text) => (isTypeOnly ? text.replace(/^class/, "type class") : text)).join("\n");
    }
    const sections = entries.flatMap((entry) => [`# ${entry.name}`, ...exportsOf(entry).map(textOf)]);

    // Writing one of these can name further ones, which the loop then reaches too.
    const used = [];
    for (const symbol of unexported) used.push(textOf({ name: symbol.name, symbol, isTypeOnly: true }));
    if (used.length > 0) sections.push("# Used above, but not exported", ...used.sort());
    return `${sections.join("\n\n")}\n`;
  };
}
