import type { Editing } from "../../contract/editing.ts";
import { codeOf, countLines } from "../../editing/code.ts";
import { cuts, isTypeScript } from "./cuts.ts";
import { mutations } from "./mutations.ts";
import { probes } from "./probes.ts";
import { literals, shape, structure } from "./structure.ts";

const rules = { ...structure, mutations, cuts, literals, shape, probes };

const testMachinery = /jest|vitest|mocha|chai|JEST_\w+|VITEST\w*|NODE_TEST\w*|node:test|node:assert/;
const runtimeState =
  /process\.(?:env|argv|exit)|captureStackTrace|prepareStackTrace|require\.(?:main|cache)|globalThis/;
const stackOrAssert = /Error\([^()]*\)\.stack|["']assert(?:\/strict)?["']/;

export const editing: Editing = {
  read: (file) => codeOf({ ...file, rules }),
  linesOfCode: (text) => countLines(text, /^\s*(?:$|#!|\/\/|\/\*|\*)/),
  holdsOnlyTypes: (path) => /\.d\.[cm]?ts$/.test(path),
  highlightAs: (path) => (isTypeScript(path) ? "typescript" : "javascript"),
  failsToLoad: "throw new Error();\n",
  detectsTests: new RegExp(`\\b(?:${testMachinery.source}|${runtimeState.source})\\b|${stackOrAssert.source}`),
  generator: {
    name: "fast-check",
    loadIn: (test) => (/^import\b/m.test(test) ? 'import "fast-check";' : 'require("fast-check");'),
  },
};
