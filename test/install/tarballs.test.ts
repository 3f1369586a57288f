import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkout, manifestOf, newcomer } from "./newcomer.ts";
import { useCx } from "./use-cx.ts";

const libraries = readdirSync(join(checkout, "packages"));
const folder = mkdtempSync(join(tmpdir(), "cxtest-"));
const { packageManager, devDependencies } = manifestOf(checkout);

beforeAll(() => execa(process.execPath, [join(checkout, "tooling/tarballs.js"), folder]));
afterAll(() => rmSync(folder, { recursive: true }));

const tarballOf = (name) =>
  join(
    folder,
    readdirSync(folder).find((file) => file.startsWith(`crossexamine-${name}-`)),
  );

async function unpack(name) {
  const root = tempDir();
  await execa("tar", ["-xzf", tarballOf(name), "-C", root, "--strip-components=1"]);
  return {
    root,
    files: readdirSync(root, { recursive: true }),
    read: (file) => readFileSync(join(root, file), "utf8"),
  };
}

function specifiersIn(node) {
  const isImportCall = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  const specifier = node.moduleSpecifier ?? node.argument?.literal ?? (isImportCall ? node.arguments[0] : undefined);
  const found = specifier && ts.isStringLiteral(specifier) ? [specifier.text] : [];
  ts.forEachChild(node, (child) => void found.push(...specifiersIn(child)));
  return found;
}

/** A module that is loaded through `createRequire`. */
const requiredLate = /\b(?:load|createRequire\w*\(import\.meta\.url\))\("([^"]+)"\)/g;

function packagesImportedBy(text) {
  const imported = specifiersIn(ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest));
  return [...imported, ...Array.from(text.matchAll(requiredLate), ([, specifier]) => specifier)]
    .filter((specifier) => !/^(?:\.|node:)/.test(specifier) && !isBuiltin(specifier))
    .map((specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0]);
}

test.for([...libraries, "cli"])("%s passes publint, and holds its README and the licence", async (name) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning", strict: true });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);

  const { files, read } = await unpack(name);
  expect(files).toContain("README.md");
  expect(read("LICENSE")).toBe(readFileSync(join(checkout, "LICENSE"), "utf8"));
});

test.for(libraries)(
  "%s declares exactly what its code and its types import, and credits what it bundles",
  async (name) => {
    const { root, files, read } = await unpack(name);
    const texts = files.filter((file) => /\.(?:js|d\.ts)$/.test(file)).map(read);
    const { dependencies, optionalDependencies } = manifestOf(root);
    const declared = Object.keys({ ...dependencies, ...optionalDependencies }).map((each) =>
      each.replace("@types/", ""),
    );
    expect(new Set(declared)).toEqual(new Set(texts.flatMap(packagesImportedBy)));
    const bundled = new Set(
      texts.flatMap((text) => text.match(/(?<=^\/\/ .*node_modules\/\.pnpm\/)[^/]+(?=@)/gm) ?? []),
    );
    expect([...bundled]).toEqual(name === "slicer" ? ["fzstd"] : []);
    for (const each of bundled) expect(read("dist/THIRD-PARTY-NOTICES.txt")).toContain(`## ${each} `);
  },
);

test("the CLI holds the licence of each package that it bundles", async () => {
  const { files, read } = await unpack("cli");
  // esbuild heads each module with its path.
  const heading = /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;
  const scripts = files.filter((file) => /\.c?js$/.test(file)).map(read);
  const bundled = new Set(scripts.flatMap((text) => Array.from(text.matchAll(heading), ([, name]) => name)));
  const notices = read("dist/THIRD-PARTY-NOTICES.txt");
  expect(bundled).toContain("zod");
  expect([...bundled].filter((name) => !notices.includes(`\n## ${name} - `))).toEqual([]);
  expect(notices).toContain(readFileSync(join(checkout, "apps/cli/node_modules/zod/LICENSE"), "utf8").trim());
  expect(read("dist/page/THIRD-PARTY-NOTICES.txt")).toMatch(/## preact - [\s\S]*Copyright/);
});

test("cx installs from its tarball", async () => {
  const user = newcomer();
  await user.fetching(["npm", "install", "--global", tarballOf("cli")]);
  await useCx(user, "cx");
});

/** Such as `@crossexamine/ledger/bundle`. */
function entryPointsOf(name) {
  const entries = Object.keys(manifestOf(join(checkout, "packages", name)).exports);
  return entries.filter((entry) => !entry.includes("*")).map((entry) => `@crossexamine/${name}${entry.slice(1)}`);
}

const typeTools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);

/** A strict project that loads every entry point of these libraries, and that does not compile if one is untyped. */
function consumerOf(names, more) {
  const imports = names.flatMap(entryPointsOf).map(
    (specifier, n) => `import * as entry${n} from "${specifier}";
const typed${n}: 0 extends 1 & (typeof entry${n})[keyof typeof entry${n}] ? never : object = entry${n};`,
  );
  const compilerOptions = { module: "nodenext", strict: true, skipLibCheck: false, lib: ["es2023"], types: ["node"] };
  return {
    "package.json": { name: "consumer", type: "module" },
    "tsconfig.json": { compilerOptions, files: ["main.ts"] },
    "main.ts": [...imports, more].join("\n"),
  };
}

test("the libraries install together with npm, and their types compile", async () => {
  const user = newcomer();
  const usesLedger = `import { openLedger } from "@crossexamine/ledger";
console.log(openLedger("state").list().length);`;
  const cwd = tempDir(consumerOf(libraries, usesLedger));
  await user.fetching(["npm", "install", ...libraries.map(tarballOf), ...typeTools], { cwd });
  await user.run(["node", "node_modules/typescript/bin/tsc"], { cwd });
  expect((await user.run(["node", "main.js"], { cwd })).stdout).toBe("0");
});

test.for([
  ["npm", ["npm", "install"]],
  ["pnpm", ["npx", "--yes", packageManager, "add"]],
])("the slicer installs alone with %s", async ([, install]) => {
  const user = newcomer();
  const cwd = tempDir();
  cpSync(join(checkout, "examples/format-plugin"), cwd, { recursive: true });
  await user.fetching([...install, tarballOf("slicer")], { cwd });
  expect((await user.run(["npm", "start"], { cwd })).stdout).toContain("FINAL MESSAGE: All tests pass.");
});
