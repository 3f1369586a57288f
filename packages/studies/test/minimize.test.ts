import { requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { nodeTest, project } from "./support.ts";

const cart = (sum) => `exports.total = (prices) => prices.reduce((a, b) => ${sum}, 0);\n`;

async function provenCart(body) {
  const work = await project({ "cart.js": cart("a + Math.abs(b)") });
  work.repo.commit({ "cart.js": cart("a + b") });
  return {
    ...work,
    stored: await work.prove("cart.test.js", nodeTest(`const { total } = require("./cart.js");\n${body}`)),
  };
}

test("minimize keeps only what the failure needs", async () => {
  const { stored, study } = await provenCart(`const unused = [1, 2];
test("adds", () => assert.equal(total(unused), 3));
test("takes a refund off", () => {
  // A refund is negative.
  assert.equal(total([]), 0);
  const prices = [0, -2];
  assert.equal(total(prices), -2);
});`);
  const { data, stoppedBy } = await study("minimize", stored);
  expect(stoppedBy).toBeUndefined();
  expect(data.test.content).toBe(
    nodeTest(
      `const { total } = require("./cart.js");\ntest("takes a refund off", () => {\n  assert.equal(total([-2]), -2);\n});`,
    ),
  );
  expect(data.steps.map(({ refusal }) => refusal)).toEqual([undefined, undefined]);
});

test("a cut that fails and passes, but for a bogus reason, is refused by the flip check", async () => {
  // Without the assignment the test reads the source, which also tells the two states apart.
  const { stored, study } =
    await provenCart(`let isFixed = () => !require("node:fs").readFileSync("cart.js", "utf8").includes("abs");
test("refund", () => {
  isFixed = () => total([-1]) < 0;
  assert.equal(isFixed(), true);
});`);
  const { data } = await study("minimize", stored, { budget: { runs: 22 } });
  expect(data.steps[0].refusal).toMatch(/reads_source|depends_on_text|changed_code_not_run/);
  expect(data.test?.content ?? "total([-1])").toContain("total([-1])");
});

test("in Python, the test does not drift to another failure with the same words", async (context) => {
  requireTools(context, "pytest");
  const source = (value) => `def first():\n    return ${value}\n\ndef second():\n    return ${value}\n`;
  const { repo, prove, study } = await project({ "pair.py": source("{}['a']") });
  repo.commit({ "pair.py": source("1") });
  const stored = await prove(
    "test_pair.py",
    "import os\nimport pair\n\nclass TestOther:\n    def test_os(self):\n        assert os.sep\n\ndef test_pair():\n    assert pair.first()\n    assert pair.second()\n",
  );
  const { data, stoppedBy } = await study("minimize", stored, { budget: { runs: 19 } });
  expect(data.test.content).toBe("import pair\n\ndef test_pair():\n    assert pair.first()\n");
  expect([stoppedBy, data.spent.runs <= 19]).toEqual(["budget", true]);
});
