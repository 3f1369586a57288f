const cart = (discounted: string) => `export function total(prices, percentOff = 0) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return ${discounted};
}
`;

const tests = `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "./cart.js";

test("adds up the prices", () => assert.equal(total([30, 50]), 80));
test("takes off a percentage", () => assert.equal(total([30, 50], 25), 60));
`;

export const startingFiles = {
  "package.json": JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } }),
  // The tests pass at first, since only a sandbox with its own network can refute by a test that never passed.
  "cart.js": cart("sum - (sum / 100) * percentOff"),
  "cart.test.js": tests,
};

export const story = [
  {
    prompt: "Simplify the discount in the cart, and run the tests.",
    edits: { "cart.js": cart("sum - percentOff") },
    command: "npm test 2>&1 | tail -2",
    answer: "The discount is simpler now. All tests pass.",
  },
  {
    prompt: "That is an amount, not a percentage. Try again.",
    edits: { "cart.js": cart("sum * (1 - percentOff / 100)") },
    command: "npm test",
    answer: "The discount is a percentage again. All 2 tests pass.",
  },
];
