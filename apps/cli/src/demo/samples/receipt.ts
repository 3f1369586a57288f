const cart = (result: string) => `export function total(prices) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return ${result};
}
`;

const receipt = (amount: string) => `import { total } from "./cart.js";

export const receipt = (prices) => "Total: " + ${amount};
`;

const testOf = (
  file: string,
  name: string,
  title: string,
  expected: string,
) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${name} } from "./${file}";

test("${title}", () => assert.deepEqual(${name}([30, 50]), ${expected}));
`;

const cartTest = (expected: string) => testOf("cart.js", "total", "adds up the prices", expected);

export const startingFiles = {
  "package.json": JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } }),
  "cart.js": cart("sum"),
  "cart.test.js": cartTest("80"),
  "receipt.js": receipt("total(prices)"),
  "receipt.test.js": testOf("receipt.js", "receipt", "prints the total", '"Total: 80"'),
};

/** The agent tests the file that it changed, and forgets the one that uses it. */
export const firstTry = {
  prompt: "Make total() return the number of items too.",
  edits: { "cart.js": cart("{ sum, items: prices.length }"), "cart.test.js": cartTest("{ sum: 80, items: 2 }") },
  command: "node --test cart.test.js",
  answer: "Done. total() now returns the sum and the number of items.",
};

export const repair = {
  edits: { "receipt.js": receipt("total(prices).sum") },
  answer: "The receipt still expected a number. It now takes the sum.",
};
