const shipping = (comparison: string) => `export function shippingFor(total) {
  return total ${comparison} 50 ? 0 : 5;
}
`;

const testOf = (name: string, assertion: string) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { shippingFor } from "./shipping.js";

test("${name}", () => {
  ${assertion}
});
`;

export const buggyFiles = {
  "package.json": JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } }),
  "shipping.js": shipping(">"),
  "shipping.test.js": testOf("small orders pay for shipping", "assert.equal(shippingFor(20), 5);"),
};

export const fixedFiles = { "shipping.js": shipping(">=") };

export const report = "Shipping should be free from 50, but some of those orders are charged.";

function proposal(hypothesis: number, total: number) {
  const asserting = (cost: number) => `assert.equal(shippingFor(${total}), ${cost});`;
  return {
    hypothesis,
    path: "free-shipping.test.js",
    content: testOf(`an order of ${total} ships free`, asserting(5)),
    wrongAssertion: asserting(5),
    rightAssertion: asserting(0),
    expectedFailure: "AssertionError",
  };
}

/** What the scripted seat answers, in order. Its first guess is wrong. */
export const replies = [
  {
    hypotheses: [
      { summary: "The total is not rounded before it is compared.", file: "shipping.js", line: 2 },
      { summary: "The comparison leaves out 50 itself.", file: "shipping.js", line: 2 },
    ],
    test: proposal(1, 49.6),
  },
  { test: proposal(2, 50) },
];
