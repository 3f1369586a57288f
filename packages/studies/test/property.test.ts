import { requireTools } from "@crossexamine/testkit";
import { beforeEach, expect, test } from "vitest";
import { fixedSum } from "../../prover/test/detective/shop.ts";
import { caseOf } from "./seat-support.ts";
import { nodeTest } from "./support.ts";

beforeEach((context) => requireTools(context, "bwrap"));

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
