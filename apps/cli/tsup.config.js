export default {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // Bundled CommonJS needs `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};
