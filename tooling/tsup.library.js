import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Imports `file?raw` as text, as vitest does. The scripts that run inside the sandbox are shipped this way. */
export const rawText = {
  name: "raw-text",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?raw", "")),
      suffix: "?raw",
    }));
    build.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === "?raw" ? { contents: readFileSync(path), loader: "text" } : undefined,
    );
  },
};

/** The tsup options that every library shares. */
export const library = (entry = ["src/index.ts"]) => ({
  entry: [...entry, "src/internal.ts"].filter(existsSync),
  format: "esm",
  target: "node20",
  // declarations.js writes these, for all libraries at once.
  clean: ["!**/*.d.ts"],
  esbuildPlugins: [rawText],
  removeNodeProtocol: false,
});

/** The tsup options of a program, which holds all that it imports. */
export const program = {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  esbuildPlugins: [rawText],
  // The parser and its grammars are native, so they are loaded from where they are installed.
  external: [/^@ast-grep\//],
  // Bundled CommonJS needs `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
