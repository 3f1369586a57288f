import { cpSync, existsSync } from "node:fs";
import { program, rawText } from "../../tooling/tsup.library.js";
import { thirdPartyNotices } from "../../tooling/tsup.notices.js";

/** `pnpm build` makes the page first. Without it, only `cx ui` is missing, and says so. */
const page = "../web/dist";

const notices = thirdPartyNotices("dist/THIRD-PARTY-NOTICES.txt");

const cli = {
  ...program,
  esbuildPlugins: [rawText, notices],
  clean: ["!hook/**", "!check/**"],
  async onSuccess() {
    if (existsSync(page)) cpSync(page, "dist/page", { recursive: true });
  },
};

/** Makes the import of a source file load one of the hook's other bundles instead. */
const loadedApart = (filter, bundle) => ({
  name: `${bundle}-apart`,
  setup: (build) =>
    build.onResolve({ filter }, ({ kind }) =>
      kind === "dynamic-import" ? { path: `../hook/${bundle}.cjs`, external: true } : undefined,
    ),
});

/** Few turns need the instruction checker, so the workers load it from a file of its own. */
const checkerApart = loadedApart(/\/since-earlier\.ts$/, "stale");
/** A plugin needs a real `import()`, which only a file that is not run from a cache can have. */
const importApart = loadedApart(/^\.\/import-file\.ts$/, "import");

/** A bundle would hold even what it imports on demand, so this leaves out such parts as it never asks for. */
const without = (filter) => ({
  name: "without",
  setup: (build) =>
    build.onResolve({ filter }, ({ path, kind }) => (kind === "dynamic-import" ? { path, external: true } : undefined)),
});

/** Only `cx study` edits source code, and only `--install` and remote repositories install dependencies. */
const withoutEditingOrInstalling = without(/^\.\/(?:editing|install)(?:\/index)?\.ts$/);

/** Each process of the hook loads one file, which holds only what it needs. */
const hook = {
  target: program.target,
  removeNodeProtocol: false,
  entry: Object.fromEntries(
    ["worker", "examine", "notes", "plugins", "stale"].map((name) => [name, `src/entries/hook/${name}.ts`]),
  ),
  format: "cjs",
  outDir: "dist/hook",
  esbuildPlugins: [checkerApart, importApart, withoutEditingOrInstalling, rawText, notices],
  shims: true,
  // Code that is run from a cache cannot use `import()`.
  esbuildOptions: (options) => Object.assign(options, { supported: { "dynamic-import": false } }),
};

/** Only --seat, --execute and --report load these, and bin/cx.js sends all three to the whole program. */
const withoutLateImports = without(/\/(?:seat|seat-progress|execution|report-output)\.ts$/);

/** A plain check runs no test, installs nothing and parses no code, so it needs none of these parts of an ecosystem. */
const withoutHeavyParts = {
  name: "without-heavy-parts",
  setup: (build) =>
    build.onResolve({ filter: /^\.\/(?:tests|install|editing|syntax|maven-settings)\b/ }, ({ path, kind, importer }) =>
      kind === "dynamic-import" && importer.includes("/ecosystems/") ? { path, external: true } : undefined,
    ),
};

const plainCheck = {
  ...hook,
  entry: { main: "src/entries/check/main.ts", plain: "src/entries/check/plain.ts" },
  outDir: "dist/check",
  esbuildPlugins: [withoutLateImports, withoutHeavyParts, importApart, withoutEditingOrInstalling, rawText, notices],
};

/** Node parses this at every tool call, with no cache. Its faults are kept without a stack, so no name is missed. */
const front = { ...hook, entry: { main: "src/entries/hook/main.ts" }, minify: true };

const importer = { ...hook, entry: { import: "src/entries/hook/import.ts" }, esbuildOptions: undefined };

/** This runs before every prompt, and never runs a test. */
const start = {
  ...hook,
  entry: { start: "src/entries/hook/start.ts" },
  esbuildPlugins: [without(/^\.\/tests\/index\.ts$/), ...hook.esbuildPlugins],
};

export default [cli, hook, front, start, importer, plainCheck];
