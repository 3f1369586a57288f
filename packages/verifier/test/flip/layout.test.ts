import { loadParser } from "@crossexamine/ecosystems";
import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { filesReadBy } from "../../../ecosystems/src/runners/text-tools.ts";
import { withHelpersRenamed } from "../../src/flip/rename-helpers.ts";
import { flip, states } from "./support.ts";

// `cx audit` covers node:test and pytest. These runners format stack traces themselves.
describe.for([
  ["vitest", (names) => `export { ${names} };\n`, `import { it } from "vitest"; import * as cart from "./cart.js";`],
  ["jest", (names) => `module.exports = { ${names} };\n`, `const cart = require("./cart.js");`],
])("%s", ([runner, exporting, head]) => {
  test("a test that counts the product's stack frames is refused", async (context) => {
    requireTools(context, "bwrap");
    const before = `function total(xs) {\n  return xs.reduce((a, b) => a + b);\n}\n${exporting("total")}`;
    const after = `${before.replace("total(xs)", "add(xs)")}function total(xs) {\n  return add(xs);\n}\n`;
    const pair = await states(
      { "package.json": { scripts: { test: runner } }, "cart.js": before },
      { "cart.js": after },
    );
    pair.install();
    const body = `let stack; try { cart.total(null); } catch (error) { stack = error.stack; }
      if (stack.split("/cart.js").length !== 3) throw new Error("bug");`;
    const result = await flip(pair, "cart.test.js", `${head}\nit("x", () => { ${body} });`);
    expect(result.reason.message, result.told).toContain("reads a stack trace on both states");
  });
});

test.for([
  ['cart.total(1); assert.equal(require("./package.json").version, "1.0.1")', "depends_on_text"],
  ["assert.equal(cart.total(1), 2)", "test_flipped"],
])("beside a new version number, %s gives %s", async ([body, code], context) => {
  requireTools(context, "bwrap");
  const stateOf = (version, total) => ({
    "package.json": { version },
    "cart.js": `exports.total = (x) => {\n  return ${total};\n};\n`,
  });
  const pair = await states(stateOf("1.0.0", "x"), stateOf("1.0.1", "x + 1"));
  const head = 'const [assert, cart] = [require("node:assert"), require("./cart.js")];';
  const result = await flip(
    pair,
    "cart.test.js",
    `${head}\nconst test = require("node:test");\ntest("x", () => { ${body} });`,
  );
  expect(result.reason.code, result.told).toBe(code);
});

describe("the disguise renames a helper that only the fix has", () => {
  async function isRenamed(fixed, { name = "_fold", content = "m[name]", others = {} } = {}) {
    const { buggy: snapshot } = await states({ "a.js": fixed, ...others });
    const context = {
      change: { addedNames: [name], removedNames: [] },
      check: { test: { path: "a.test.js", content } },
      fixed: snapshot,
    };
    const [renamed] = await withHelpersRenamed([{ path: "a.js", buggy: "", fixed }], {
      ...context,
      parse: await loadParser(["a.js"]),
    });
    return renamed.fixed !== fixed;
  }
  const helper = "export function _fold() {}\nexport const run = () => _fold();\n";
  const method = "class A {\n  _fold() {}\n  run() { this._fold(); }\n}\n";

  test.for([helper, method])("if the code only spells it (%#)", async (code) => {
    expect(await isRenamed(code)).toBe(true);
  });

  test.for([
    ["the test computes no name", helper, { content: "m.run()" }],
    ["an unchanged file uses it", helper, { others: { "b.js": `import { _fold } from "./a.js";` } }],
    ["it stands in a string", `${helper}call("_fold");`],
    ["it is also a key", `${helper}configure({ _fold });`],
    ["it is also another object's member", `${helper}library._fold();`],
    ["nothing calls it, as with a handler", "export function _fold() {}\n"],
    ["a base class may call it", method.replace("class A", "class A extends Stream")],
  ])("but not if %s", async ([, code, options]) => {
    expect(await isRenamed(code, options)).toBe(false);
  });
});

test("a file is read by a text tool that is given it, and not by one that gets its output", () => {
  expect(filesReadBy(["/bin/sh", "-c", "true && grep -c x a.py"], "src")).toContain("src/a.py");
  expect(filesReadBy(["/bin/sh", "-c", "python a.py | grep -c x"], ".")).not.toContain("a.py");
});
