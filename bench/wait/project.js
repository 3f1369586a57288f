import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { timed } from "../hook/timing.js";

const modules = 120;

/** Each module uses the one at half its number, so an edit reaches between one test file and all of them. */
const moduleText = (index) => `${index > 0 ? `import { step as before } from "./step${index >> 1}.js";` : ""}
/** @param {number} value */
export const step = (value) => ${index > 0 ? "before(value)" : "value"} + ${index};
`;

const expected = (index) => (index > 0 ? expected(index >> 1) : 0) + index;

const testText = (index) => `import assert from "node:assert";
import test from "node:test";
import { step } from "../src/step${index}.js";

for (let value = 0; value < 20; value++) {
  test(\`step ${index} of \${value}\`, () => assert.equal(step(value), value + ${expected(index)}));
}
`;

/** A project with a type check and 2,400 tests. Each edit names a file, and the text whose replacement breaks it. */
export function makeProject(root) {
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const compilerOptions = {
    checkJs: true,
    strict: true,
    noEmit: true,
    incremental: true,
    module: "nodenext",
    types: [],
  };
  const scripts = { typecheck: "tsc", test: "node --test" };
  write("package.json", JSON.stringify({ type: "module", scripts }));
  write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["src"] }));
  write(".gitignore", "node_modules\n*.tsbuildinfo\n");
  for (let index = 0; index < modules; index++) {
    write(`src/step${index}.js`, moduleText(index));
    write(`test/step${index}.test.js`, testText(index));
  }
  const compiler = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  cpSync(compiler, join(root, "node_modules/typescript"), { recursive: true, dereference: true });
  mkdirSync(join(root, "node_modules/.bin"));
  const run = (...argv) => timed(argv, { cwd: root });
  run("ln", "-s", "../typescript/bin/tsc", "node_modules/.bin/tsc");
  run("git", "init", "--quiet");
  run("git", "add", "--all");
  run("git", "-c", "user.name=Dev", "-c", "user.email=dev@example.com", "commit", "-qm", "Start");

  // These reach 31, 7 and 1 of the test files.
  const edits = [5, 20, 90].map((index) => ({
    file: `src/step${index}.js`,
    comment: "//",
    from: `+ ${index};`,
    to: "+ 0;",
  }));
  return { name: `${modules} modules`, root, checks: ["npm run typecheck", "npm test"], edits };
}
