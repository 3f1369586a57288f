import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectOf } from "../src/conformance/samples.ts";
import { readJUnitReport } from "../src/junit.ts";
import { namesUsed } from "../src/runners/own-command/names-used.ts";
import { resultOf } from "../src/runners/own-command/results.ts";

const recorded = (tool) => readFileSync(new URL(`fixtures/junit/${tool}.xml`, import.meta.url), "utf8");

function ownResults(xml, path, content = "") {
  const assignment = { project: projectOf({ "cart.lua": "" }), test: { path, content } };
  return readJUnitReport(xml)
    .map((each) => resultOf(each, assignment))
    .filter(({ isOfOtherFile }) => !isOfOtherFile);
}

const denoSetUp =
  'import { add } from "../cart.ts";\nDeno.test.beforeEach(() => {\n  if (add(2, 3) !== 5) throw 1;\n});\n';

test.each([
  ["bats", "test/good.bats", "", "call", "assertion", 5],
  ["bats", "test/setup.bats", "", "hook", "assertion", 3],
  ["busted", "test/good_spec.lua", "", "call", "assertion", 3],
  ["busted", "test/name_spec.lua", "", "call", "exception", 3],
  ["deno", "test/good_test.ts", "", "call", "assertion", 3],
  ["deno", "test/setup_test.ts", denoSetUp, "hook", "assertion", 3],
])("a report of %s says where and how %s failed", (tool, path, content, phase, kind, line) => {
  expect(ownResults(recorded(tool), path, content)).toMatchObject([
    { phase, error: { kind, location: { path, line } } },
  ]);
});

const failing = (attributes, fault = '<failure message="no"/>') =>
  `<testsuite name="all"><testcase ${attributes}>${fault}</testcase></testsuite>`;

test.each([
  ['classname="Shop.Tests.CartTests" name="Adds"', "", true],
  ['classname="Shop.Tests.OldCartTests" name="Adds"', "", false],
  ['classname="x" name="Adds(a: 1)"', "void Adds(int a) {}", true],
  ['classname="x" name="a cart adds two prices"', 'It("adds two prices")', true],
  ['classname="x" name="a cart rounds prices"', 'It("adds two prices")', false],
  ['classname="x" name="Adds" file="other/Tests.cs"', "void Adds() {}", false],
])("the test with %s belongs to a file with %j: %s", (attributes, content, belongs) => {
  expect(ownResults(failing(attributes), "CartTests.cs", content)).toHaveLength(Number(belongs));
});

test.each([
  ['name="(setUpAll)"', "<error>boom</error>", "hook"],
  ['name="Adds"', '<failure message="SetUp : System.Exception : boom"/>', "hook"],
  ['name="Adds"', "<failure>boom\n   at Shop.CartTests..ctor()</failure>", "hook"],
  ['name="Adds"', '<error message="failed on setup with KeyError"/>', "hook"],
  ['name="sets up a cart before each sale"', '<failure message="wrong set-up fee"/>', "call"],
])("the failure of %s with %j is one of the %s", (name, fault, phase) => {
  expect(ownResults(failing(`classname="CartTests" ${name}`, fault), "CartTests.cs")[0].phase).toBe(phase);
});

test("a name counts as probed only if the fix declares it and the test's code has it", async () => {
  const project = projectOf({ "cart.pl": "sub twice { return round($_[0] * 2) }\nsub half { }\n" });
  const test = { path: "t/cart.pl", content: "# half is new\nis(twice(2), round(4));\n" };
  expect(await namesUsed({ project, test }, { code: ["cart.pl"], names: ["twice", "round", "half"] })).toEqual([
    "twice",
  ]);
});
