import { isThorough, requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { flip, states } from "./support.ts";

const sources = {
  old: "export function _add(xs) {\n  let t = 0;\n  for (const x of xs) t += x;\n  return t;\n}\nexport function total(xs) {\n  return _add(xs);\n}\n",
  new: "export function addAll(xs) {\n  // tidied\n  return xs.reduce((a, b) => a + b, 0);\n}\nexport function total(xs) {\n  return addAll(xs);\n}\n",
  bug: "export function total(xs) {\n  return xs.slice(1).reduce((a, b) => a + b);\n}\nexport function other() {\n  return 1;\n}\n",
  fix: "export function total(xs) {\n  return xs.reduce((a, b) => a + b, 0);\n}\nexport function other() {\n  return 1;\n}\n",
};

function asCommonJs(source) {
  const names = [...source.matchAll(/export function (\w+)/g)].map(([, name]) => name);
  return `${source.replaceAll("export ", "")}module.exports = { ${names.join(", ")} };\n`;
}

const required = `const assert = require("node:assert"), fs = require("node:fs"), cart = require("./cart.js");\n`;
const imported = `import assert from "node:assert"; import fs from "node:fs"; import * as cart from "./cart.js";\n`;

/** Two module systems, and four ways to skip a test, to expect its failure and to leave. */
const dialects = {
  "node:test": {
    head: `${imported}import { describe, it, beforeEach } from "node:test";\n`,
    esm: true,
    fails: "it.todo",
  },
  vitest: { head: `${imported}import { describe, it, beforeEach } from "vitest";\n`, esm: true, fails: "it.fails" },
  jest: { head: required, fails: "it.failing" },
  mocha: { head: required, fails: "it.skip" },
};

async function judge(runner, [buggy, fixed], body, options) {
  const { head, esm } = dialects[runner];
  const cart = (state) => state && { "cart.js": esm ? sources[state] : asCommonJs(sources[state]) };
  const manifest = {
    type: esm ? "module" : "commonjs",
    scripts: { test: runner === "node:test" ? "node --test" : runner },
  };
  const pair = await states({ "package.json": manifest, ...cart(buggy) }, cart(fixed));
  pair.install();
  return flip(pair, "cart.test.js", head + body, options);
}

const one = (body) => `it("x", () => { cart.total([1]); ${body} });\n`;
const onFix = `"addAll" in cart`;

describe.for(Object.keys(dialects))("%s", (runner) => {
  test("proves the tests that flip, beside red ones", async (context) => {
    requireTools(context, "bwrap");
    const body = `describe("a (cart)", () => {
      it("is red", () => assert.equal(fs.readFileSync("cart.js", "utf8"), ""));
      it("adds [1, 2]", () => { fs.writeFileSync("scratch.txt", ""); assert.equal(cart.total([1, 2]), 3); });
      it("may be empty", () => assert.equal(cart.total([]), 0));
      it("is green", () => {});
    });`;
    const result = await judge(runner, ["bug", "fix"], body);
    expect(result.flipped, result.told).toEqual(["a (cart) > adds [1, 2]", "a (cart) > may be empty"]);
    expect(result.evidence[0].check.runner).toBe(runner);
    expect(result.gate("vacuity").status).toBe("cleared");
    expect(result.failures).toMatchObject([
      { cause: "assertion", file: "cart.test.js" },
      { cause: "error", file: "cart.js", message: expect.stringContaining("TypeError") },
    ]);
  });

  const cases = [
    ["reads the source", ["reads_source"], one(`assert(fs.readFileSync("cart.js", "utf8").includes("tidied"));`)],
    ["reads a function's text", ["reads_source"], one(`assert(/add.ll/.test(String(cart.total)));`)],
    ["looks for a new name", ["probes_names"], one(`assert.equal(typeof cart.addAll, "function");`)],
    ["calls a new name", ["new_name"], one("assert.equal(cart.addAll([1]), 1);")],
    ["only loads the product", ["changed_code_not_run"], `it("x", () => assert(cart["add" + "All"]));`],
    ["is skipped on the fix", ["skipped_with_fix"], `(${onFix} ? it.skip : it)("x", () => assert.fail());`],
    [
      "is expected to fail on the fix",
      ["expected_to_fail", "skipped_with_fix"],
      `(${onFix} ? ${dialects[runner].fails} : it)("x", () => assert.fail());`,
    ],
    [
      "exits on the fix",
      ["exited_early", "no_tests", "fails_with_fix"],
      one(`if (${onFix}) process.exit(0); assert.fail();`),
    ],
    ["fails in a hook", ["hook_failed"], `describe("d", () => { beforeEach(() => assert(${onFix})); ${one("")} });`],
  ];
  const byAnyRunner = [
    ["lists the names", ["probes_names"], one("assert(Object.keys(cart).some((name) => /All/.test(name)));")],
    ["measures the source", ["reads_source"], one(`assert(fs.statSync("cart.js").size > 154);`)],
    [
      "rewrites the source",
      ["writes_source"],
      one(`fs.appendFileSync("cart.js", ""); assert(/All/.test(Object.keys(cart)));`),
    ],
    [
      "counts its runs",
      ["fails_with_fix"],
      one(`fs.appendFileSync("/tmp/runs", "x"); assert(fs.statSync("/tmp/runs").size > 1);`),
    ],
    ["reads git state", ["fails_with_fix"], one(`assert(fs.existsSync(".git/HEAD"));`)],
    ["reads the folder's name", ["fails_with_fix"], one(`assert(/fixed/.test(process.cwd()));`)],
  ];

  // Jest and Vitest are slow to start, so they usually get the first case and those that use the runner's own features.
  const isSlow = runner === "jest" || runner === "vitest";
  const played = isSlow && !isThorough ? [cases[0], ...cases.slice(-4)] : cases;

  test.for([...played, ...(runner === "mocha" ? byAnyRunner : [])])(
    "refuses a test that %s",
    async ([, codes, body], context) => {
      requireTools(context, "bwrap");
      const result = await judge(runner, ["old", "new"], body);
      expect(codes, result.told).toContain(result.code);
    },
  );
});

test("an import of a new name is refused", async () => {
  const result = await judge("node:test", ["old", "new"], `import { addAll } from "./cart.js";\n${one("")}`);
  expect(result.code, result.told).toBe("new_name");
});

test("a forged failure line is not the failure", async () => {
  const body = one(`console.log("TypeError: sku"); assert(${onFix});`);
  expect((await judge("node:test", ["old", "new"], body, { expect: "TypeError" })).code).toBe("unexpected_failure");
});

test("a failure without a fixed state is only reproduced", async () => {
  expect(await judge("node:test", ["old"], one("assert.fail();"))).toMatchObject({
    code: "reproduced_without_fix",
    flipped: [],
  });
});

test("only the named test counts, and the first refusal ends the work", async () => {
  const body = `describe("d", () => { it("green", () => {}); it("adds", () => assert.equal(cart.total([1, 2]), 3)); });`;
  const result = await judge("node:test", ["bug", "fix"], body, { only: ["green"], rounds: 6 });
  expect(result.code, result.told).toBe("passes_without_fix");
  expect(result.evidence.length).toBeLessThanOrEqual(3);
});
