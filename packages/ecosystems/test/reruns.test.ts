import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { narrowCheck, readOutput, shortestCall, untilDone } from "../src/index.ts";

const projectOf = (files) => ({ paths: new Set(Object.keys(files)), read: async (path) => files[path], root: "/shop" });
const checkOf = (...argv) => ({ type: "command", kind: "test", argv, cwd: ".", foundIn: "manifest" });

test.for([
  ["vitest", "3.1.1", { CI: "true" }],
  ["vitest run", "3.1.1", undefined],
  ["vitest", "3.2.0", undefined],
])("the script %s with Vitest %s gets the variables %j", async ([test, version, env]) => {
  const root = tempDir({ "node_modules/vitest/package.json": { version } });
  const project = projectOf({ "package.json": JSON.stringify({ scripts: { test } }) });
  expect((await untilDone(checkOf("npm", "test"), project, root)).env).toEqual(env);
});

test("a script that loops over packages is narrowed by the runner that spoke", async () => {
  const project = projectOf({
    Makefile: "test:\n\tfor d in $$(go list ./...); do go test $$d; done\n",
    "a/a_test.go": "func TestAdds(",
  });
  const reading = readOutput("--- FAIL: TestAdds (0.00s)\n    a_test.go:5: no\nFAIL\nFAIL\tshop/a\t0.002s\nFAIL\n");
  const narrowed = await narrowCheck({ check: checkOf("make", "test"), reading }, reading.failures, project);
  expect(narrowed.check.argv.join(" ")).toBe("go test ./a -o=.repeated.test -v -count=1 -run=^(TestAdds)$");
});

test("a Rust test is repeated without the documentation's, and a Go test as it was compiled", async () => {
  const narrowed = async (files, output, ...argv) => {
    const reading = readOutput(output);
    return (await narrowCheck({ check: checkOf(...argv), reading }, reading.failures, projectOf(files))).check.argv;
  };
  const rust =
    "test adds ... FAILED\n\ntest result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out\n";
  expect(await narrowed({}, rust, "cargo", "test", "--workspace")).toContain("--tests");
  expect(await narrowed({}, rust, "cargo", "test", "--lib")).not.toContain("--tests");
  const go = "--- FAIL: TestAdds (0.00s)\nFAIL\nFAIL\tshop\t0.002s\nFAIL\n";
  expect((await narrowed({}, go, "go", "test", "-coverprofile=c.out", "./...")).join(" ")).toBe(
    "go test -cover ./... -v -count=1 -run=^(TestAdds)$",
  );
});

test.for([
  ["ava --fail-fast -m a*", "ava", "cart › adds", "ava --match=adds"],
  ["borp --coverage -c 2 test/*.js", "node:test", "adds", "borp test/cart.js -c 2"],
  [
    "playwright test --shard 1/2",
    "playwright",
    "cart.js › adds (1)",
    "playwright test test/cart.js --grep=(adds \\(1\\))",
  ],
  ["python manage.py test", "unittest", "test_adds (shop.Cart)", "python manage.py test -k *.Cart.test_adds"],
  ["python manage.py test", "unittest", "setUpClass (shop.Cart)", undefined],
])("`%s`, read as %s, is narrowed to %s", async ([line, tool, name, expected]) => {
  const run = { check: checkOf(...line.split(" ")), reading: { summaries: [{ tool }] } };
  const narrowed = await narrowCheck(run, [{ name, file: "test/cart.js" }], projectOf({ "test/cart.js": "" }));
  expect(narrowed?.check.argv.join(" ")).toBe(expected);
});

test.for([
  ["pnpm run build", "pnpm build"],
  ["npm run test", "npm test"],
  ["npm run build", "npm run build"],
  ["pnpm run tsc", "pnpm run tsc"],
])("the shortest call for %s is %s", async ([line, expected]) => {
  const project = projectOf({ "package.json": JSON.stringify({ scripts: { build: "tsc", test: "jest" } }) });
  expect((await shortestCall(checkOf(...line.split(" ")), project)).join(" ")).toBe(expected);
});
