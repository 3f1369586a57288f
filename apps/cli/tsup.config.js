const shared = { target: "node20", removeNodeProtocol: false };

const program = {
  ...shared,
  entry: ["src/main.ts"],
  format: "esm",
  clean: ["!hook/**"],
  // Bundled CommonJS needs `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

/** Each process of the hook loads one file, which holds only what it needs. */
const hook = {
  ...shared,
  entry: Object.fromEntries(["front", "start", "examine", "errors"].map((name) => [name, `src/hook-${name}.ts`])),
  format: "cjs",
  outDir: "dist/hook",
  clean: true,
  shims: true,
};

export default [program, hook];
