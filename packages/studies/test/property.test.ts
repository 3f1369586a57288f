import { cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { beforeEach, expect, test } from "vitest";
import { fixedSum, shop } from "../../prover/test/detective/shop.ts";
import { rateRows } from "../src/property/rows.ts";
import { caseOf } from "./seat-support.ts";
import { nodeTest } from "./support.ts";

beforeEach((context) => requireTools(context, "sandbox"));

const proposing = (path, content, generatedTest) => ({
  data: { proposal: { statement: "It adds.", path, content, generatedTest } },
});
const table = (rows, body = "assert.equal(sum(a, b), a + b)", more = "") =>
  nodeTest(`const { sum } = require("../src/sum.js");
for (const [a, b] of ${JSON.stringify(rows)}) test(\`row \${a} \${b}\`, () => { ${body}; });
${more}`);
const negatives = [
  [-1, 1],
  [-5, 2],
  [-7, -7],
];

test("a table counts only rows that fail on inputs of their own", async () => {
  const study = await caseOf({ fix: fixedSum });
  const script = [
    table(negatives, "assert.ok(sum(a, b) !== undefined)"),
    table([
      [-1, 1],
      [1, 2],
      [3, 4],
    ]),
    table(negatives, "sum(a, b); assert.equal(sum(-2, 3), 1, String(a))"),
    table([...negatives, [-2, 3], [4, 4]]),
  ].map((content) => proposing("test/wide.test.js", content, "row -1 1"));
  const { data, sent } = await study("property", script, { options: { attempts: 4, mutants: 1 } });

  expect(data.proposals.map(({ code }) => code)).toEqual([
    "passes_without_fix",
    "too_few_rows",
    "too_few_rows",
    "table",
  ]);
  expect(data.proposals[3].rows.map(({ standing }) => standing)).toEqual(["new", "new", "new", "repeats_example"]);
  expect(data).toMatchObject({ newInputs: 3, library: undefined, mutation: { widened: { killed: 1, judged: 1 } } });
  expect(sent).not.toContain("only-the-fix-says-this");
});

function installFastCheck(root) {
  const installed = join(realpathSync(join(import.meta.dirname, "../../../node_modules/fast-check")), "..");
  for (const name of ["fast-check", "pure-rand"]) {
    cpSync(realpathSync(join(installed, name)), join(root, "node_modules", name), { recursive: true });
  }
}

test("a generated test makes it a property where the library is installed", async () => {
  const study = await caseOf({
    files: { ...shop, ".gitignore": "node_modules" },
    fix: fixedSum,
    prepare: installFastCheck,
  });
  const generated = `const fc = require("fast-check");
test("any pair", () => fc.assert(fc.property(fc.integer(), fc.integer(), (a, b) => sum(a, b) === a + b), { seed: 1, numRuns: 25 }));`;
  const script = [proposing("test/wide.test.js", table(negatives, undefined, generated), "any pair")];
  const { data, sent } = await study("property", script, { options: { mutants: 0 } });
  expect(data).toMatchObject({ status: "property", newInputs: 3, generatedInputs: 25 });
  expect(sent).toContain("fast-check is installed");
});

test.for([
  [
    ["setup x", "setup a", "setup b", "setup a"],
    ["new", "new", "repeats_row"],
  ],
  [
    ["x", "y a", "y b", "y c"],
    ["new", "repeats_row", "repeats_row"],
  ],
  [
    ["x", "a", "", "x b"],
    ["new", "misses_fix", "repeats_example"],
  ],
])("rates rows by the inputs that reach the fix: %j", ([inputs, standings]) => {
  const error = { kind: "assertion", name: "AssertionError", message: "false" };
  const [example, ...rows] = inputs.map((words) => ({ name: words, error, inputs: words.match(/\w+/g) ?? [] }));
  expect(rateRows(rows, example).map(({ standing }) => standing)).toEqual(standings);
});
