import { gitRepo } from "@crossexamine/testkit";
import { project, sum } from "../../cli/test/claude-session.ts";

/** AGENTS.md names a file that was renamed since. */
export function staleRepo(more = "") {
  const repo = gitRepo({
    "package.json": { name: "shop", scripts: { hello: "node -e 0" } },
    "src/cart.js": "exports.total = (items) => items.reduce((sum, { price }) => sum + price, 0);\n",
    "AGENTS.md": `# Shop\n\n- Totals are in \`src/cart.js\`.\n- Greet with \`npm run hello\`.\n- Always prefer small functions.\n${more}`,
  });
  repo.git("mv", "src/cart.js", "src/basket.js");
  repo.commit({}, "Rename the cart");
  return repo;
}

/** The last commit drops the sign of the first number, and the working tree mends that. */
export function buggyRepo() {
  const repo = gitRepo(project);
  repo.commit(sum("Math.abs(a) + b"));
  repo.write(sum("a + b"));
  return repo;
}

export const testOf = (body) => `const { test } = require("node:test");
const assert = require("node:assert");
const sum = require("./sum.js");

test("adds", () => {
  ${body}
});
`;

/** A Detective's reply. Its test asserts `wrong` of the call, and then `right`. */
export function proposal(call, wrong, right, before = "") {
  const [wrongAssertion, rightAssertion] = [wrong, right].map((value) => `assert.equal(${call}, ${value});`);
  const content = testOf(before + wrongAssertion);
  return {
    hypotheses: [{ summary: "The first number loses its sign", file: "sum.js", line: 1 }],
    test: {
      hypothesis: 1,
      path: "sign.test.js",
      content,
      wrongAssertion,
      rightAssertion,
      expectedFailure: "AssertionError",
    },
  };
}
