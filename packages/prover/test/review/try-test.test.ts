import { requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { tryChangeTest } from "../../src/review/try-test.ts";
import { atTheLimit, cart, cartWith, planOf, regression, settingsOf, testOf } from "./cart.ts";

async function judged(context, before, after, candidate) {
  const { reason, proof } = await tryChangeTest(candidate, await settingsOf(context, await planOf(before, after)));
  return proof ? `${proof.site.file.path}:${proof.site.line} ${proof.site.shownBy}` : reason.code;
}

test("a removed public export is a finding", async (context) => {
  const before = { ...cart, "index.js": `${cart["index.js"]}exports.fee = require("./src/cart.js").fee;\n` };
  expect(await judged(context, before, cart, testOf("assert.equal(cart.fee(1), 5);"))).toBe("index.js:1 ran");
});

test("a removed public parameter is a finding, and a private helper's is not", async (context) => {
  requireTools(context, "pytest");
  const source = (more, result) => ({
    "shop/__init__.py": `def _cut(text${more}):\n    return ${result}\n\ndef title(text${more}):\n    return _cut(text${more && ", width"})\n`,
  });
  const calling = (name) => ({
    path: "test_title.py",
    content: `import shop\ndef test_width():\n    assert shop.${name}("abc", width=1) == "a"\n`,
  });
  const states = [source(", width=9", "text[:width]"), source("", "text[:9]")];
  expect(await judged(context, ...states, calling("title"))).toMatch(/^shop\/__init__.py:/);
  expect(await judged(context, ...states, calling("_cut"))).toBe("private_name");
});

test.for([
  ["by its name", 'assert.equal(require("../src/cart.js").fee(1), 5);'],
  ["by a computed path", 'assert.equal(require("../src/ca" + "rt.js").fee(1), 5);'],
])("a helper that only moved proves nothing, when reached %s", async ([, body], context) => {
  const moved = {
    "src/fees.js": "function fee(sum) {\n  return sum >= 100 ? 0 : 5;\n}\nmodule.exports = { fee };\n",
    "src/cart.js":
      'const [charge] = Object.values(require("./fees.js"));\nexports.total = (sum) => Math.round(sum) + charge(sum);\n',
  };
  expect(await judged(context, cart, moved, testOf(body))).toMatch(/^(?:internal|new)_name$/);
});

test("a dependency that is not installed proves nothing", async (context) => {
  const after = cartWith({ rounding: 'require("not-installed").round(sum)' });
  expect(await judged(context, cart, after, atTheLimit)).toBe("missing_dependency");
});

test("a helper of the base's tests that no longer fits proves nothing", async (context) => {
  const state = (parameter, argument) => ({
    "src/rate.js": `exports.rate = function (${parameter}) {\n  return 2 * ${parameter.replace(/[{}]/g, "")};\n};\n`,
    "test/helper.js": `exports.double = (value) => require("../src/rate.js").rate(${argument});\n`,
  });
  const candidate = testOf('assert.equal(require("./helper.js").double(2), 4);');
  const code = await judged(context, { ...cart, ...state("sum", "value") }, state("{sum}", "{sum: value}"), candidate);
  expect(code).toBe("needs_test_files");
});

test("where no line is seen to run, undoing the edit must mend the test", async (context) => {
  const inChild = (expression) =>
    testOf(`const run = require("node:child_process").execFileSync;
  assert.equal(String(run(process.execPath, ["-p", ${JSON.stringify(expression)}], { env: {} })).trim(), "100");`);
  const before = { ...cart, ".limit.json": "100" };
  const after = { ...regression, ".limit.json": "101" };
  expect(await judged(context, before, after, inChild('require("./index.js").total(100)'))).toBe(
    "src/cart.js:2 undone",
  );
  expect(await judged(context, before, after, inChild('require("./.limit.json")'))).toBe("changed_code_not_run");
});

test("a version that changed beside a refactor is no finding, and hides no regression", async (context) => {
  const bumped = { "package.json": { ...cart["package.json"], version: "2.0.0" } };
  const refactor = { ...bumped, ...cartWith({ limit: "- 100 >= 0" }) };
  const onVersion = testOf('cart.total(1); assert.equal(require("../package.json").version, undefined);');
  expect(await judged(context, cart, refactor, onVersion)).toBe("depends_on_text");
  expect(await judged(context, cart, { ...bumped, ...regression }, atTheLimit)).toBe("src/cart.js:2 ran");
});

test("a helper that was reshaped along with its caller proves nothing", async (context) => {
  const state = (parameter, argument) => ({
    "src/rate.js": `exports.rate = function (${parameter}) {\n  return 2 * sum;\n};\n`,
    "src/cart.js": `const { rate } = require("./rate.js");\nexports.total = (sum) => rate(${argument});\n`,
  });
  const candidate = testOf('assert.equal(require("../src/rate.js").rate(2), 4);');
  const before = { ...cart, ...state("sum", "sum") };
  expect(await judged(context, before, state("{ sum }", "{ sum }"), candidate)).toBe("internal_name");
  expect(await judged(context, before, state("{ sum }", "sum"), candidate)).toMatch(/^src\/rate.js:/);
});
