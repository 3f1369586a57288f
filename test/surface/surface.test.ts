import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import ts from "typescript";
import { expect, test } from "vitest";
import { commandTree, nameOf } from "../../apps/cli/test/command-tree.ts";
import { ledgerRoutes } from "../../apps/web/src/routes/ledger.ts";
import { runRoutes } from "../../apps/web/src/routes/runs.ts";
import { entriesOf, readSignatures } from "./signatures.ts";

// A program that follows the docs must keep working after an upgrade, and these snapshots show what a change does to it.
// `vitest run test/surface --update` rewrites them. Read the difference: if a documented export, flag or route has gone
// or changed its meaning, that is a break, and the changeset must give the upgrade step.

const root = resolve(import.meta.dirname, "../..");
const asFile = (lines) => `${lines.sort().join("\n")}\n`;

const { options } = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, ts.sys);
const packages = readdirSync(join(root, "packages")).map((name) => ({
  name,
  entries: entriesOf(join(root, "packages", name)),
}));
const signaturesOf = readSignatures(
  packages.flatMap(({ entries }) => entries),
  options,
);

test.each(packages)("$name has the signatures that its snapshot records", async ({ name, entries }) => {
  await expect(signaturesOf(entries)).toMatchFileSnapshot(`exports/${name}.txt`);
});

test("signatures show parameters and the members of unexported types, whatever their order in the source", () => {
  const source = `
    interface Limits { tries?: 2 | 1; afterMs: number }
    /** A comment is no part of a signature. */
    export const wait = (limits: Limits, label = "") => [label, limits.afterMs > 0] as const;`;
  const entries = [{ name: "sample", source: join(tempDir({ "index.mts": source }), "index.mts") }];
  expect(readSignatures(entries, { ...options, types: [] })(entries).split(/\n+/)).toEqual([
    "# sample",
    "function wait(limits: Limits, label?: string): readonly [string, boolean]",
    "# Used above, but not exported",
    ...["type Limits = {", "  afterMs: number", "  tries?: 1 | 2", "}", ""],
  ]);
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
