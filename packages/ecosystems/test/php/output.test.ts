import { readFileSync } from "node:fs";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { loadRunner, narrowCheck, parseFile, readOutput } from "../../src/index.ts";
import { projectOf } from "../../src/testing.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const read = (name) => readOutput(fixture(`${name}.txt`));
const causes = ({ failures }) => Object.fromEntries(failures.map(({ name, cause }) => [name, cause]));
const longTitle = "misses a method whose name is so long that no line of a terminal has room for it all";

test.each(["phpunit-9-fail", "phpunit-11-fail"])("%s names each data set, and no risky test", (name) => {
  const reading = read(name);
  expect(causes(reading)).toEqual({
    "Tests\\CartTest::testMisses": "error",
    "Tests\\CartTest::testMultiplies": "assertion",
    "Tests\\CartTest::testRows with data set #1": "assertion",
    'Tests\\CartTest::testRows with data set "a name"': "assertion",
    "Tests\\CartTest::testThrows": "assertion",
  });
  expect(reading.failures[2]).toMatchObject({ file: "/demo/other/CartTest.php", line: 24, message: /6.*5/ });
  expect(reading.summaries).toMatchObject([{ tool: "phpunit", failed: 5, skipped: 1, passed: 2 }]);
});

test("Pest's failures have their whole titles", () => {
  const reading = read("pest-fail");
  const titles = ["it multiplies", longTitle, "it takes rows with (3)", "it throws", "prepared → it runs"];
  expect(reading.failures.map(({ name }) => name)).toEqual(
    [...titles, "it passes a string"].map((title) => `Tests\\Unit\\CartTest > ${title}`),
  );
  expect(reading.failures.slice(0, 2)).toMatchObject([
    {
      file: "tests/Unit/CartTest.php",
      line: 6,
      cause: "assertion",
      message: "Failed asserting that 5 is identical to 6.",
    },
    { cause: "error", message: "Error: Call to undefined method Shop\\Cart::fresh()" },
  ]);
  expect(reading.summaries).toMatchObject([{ tool: "pest", outcome: "failed", failed: 6, passed: 1, skipped: 1 }]);
  expect(reading.obstacles).toEqual([]);
});

test.each([
  ["pest-pass", "passed"],
  ["pest-empty", "empty"],
  ["pest-classes", "failed"],
])("%s has %s", (name, outcome) => expect(read(name).summaries).toMatchObject([{ tool: "pest", outcome }]));

test("a failing test of Pest's is narrowed by the words of its title, behind a script", async () => {
  const reading = read("pest-classes");
  const files = { "composer.json": { scripts: { test: "@php artisan test --bail" } }, "other/CartTest.php": "" };
  const check = { type: "command", kind: "test", argv: ["composer", "test"], cwd: ".", foundIn: "ci" };
  const narrowed = await narrowCheck({ check, reading }, reading.failures.slice(1, 4), {
    ...projectOf(files),
    root: "/demo",
  });
  expect(narrowed.check.argv.at(-1)).toContain("php artisan test '--filter=/CartTest.*misses|CartTest.*rows/i'");
});

test("an exception that stops Laravel before any test is a failure of its file", () => {
  const output = "\n   Error \n\n  Call to undefined function get()\n\n  at routes/web.php:41\n  ➜  41▕ get('/');\n";
  expect(readOutput(output).failures).toMatchObject([
    { file: "routes/web.php", line: 41, message: "Error: Call to undefined function get()", cause: "error" },
  ]);
});

test.each([
  [
    ["dependency"],
    "PHP Warning:  require(/demo/vendor/autoload.php): Failed to open stream: No such file or directory",
  ],
  [["dependency"], 'Cannot open bootstrap script "/demo/vendor/autoload.php"'],
  [[], "#1 /demo/vendor/autoload.php(25): ComposerAutoloaderInit::getLoader()"],
])("a run lacked %j if it printed %s", (kinds, line) => {
  expect(readOutput(line).obstacles.map(({ kind }) => kind)).toEqual(kinds);
});

test("PHPStan's messages are whole, however the table wraps them", () => {
  expect(read("phpstan-fail")).toMatchObject({
    summaries: [{ kind: "typecheck", outcome: "failed" }],
    failures: [
      { file: "src/Cart.php", line: 11, message: "Method Shop\\Cart::total() should return int but returns string." },
      { file: "src/Cart.php", line: 20, message: "Undefined variable: $price" },
      { file: "src/Prices.php", line: 7, cause: "compile" },
    ],
  });
  expect(readOutput(" [OK] No errors   \n").summaries).toMatchObject([{ kind: "typecheck", outcome: "passed" }]);
});

test("the faults that PHP_CodeSniffer, Psalm and PHP itself name are read", () => {
  const { failures } = read("phpcs-fail");
  expect(failures[0]).toMatchObject({ file: "src/Cart.php", line: 3, message: /namespace.*vendor name\)$/ });
  expect(failures.map(({ line }) => line)).toEqual(expect.arrayContaining([3, 5]));
  const psalm = "ERROR: InvalidReturnType - src/A.php:3:5 - It is wrong (see https://psalm.dev/011)\n1 errors found";
  expect(causes(readOutput(psalm))).toEqual({ "src/A.php InvalidReturnType": "compile" });
  const parse = `PHP Parse error:  syntax error, unexpected token "}" in /demo/src/A.php on line 4`;
  expect(causes(readOutput(parse))).toEqual({ "/demo/src/A.php": "compile" });
});

describe("a JUnit report", () => {
  async function resultsOf(name, report, path) {
    const { runner } = await loadRunner(name);
    const project = { ...projectOf({ "src/Cart.php": "" }), root: "/demo" };
    const test = { path, content: fixture(`${name}-tests.txt`) };
    const assignment = { project, test, parse: parseFile, outputDir: tempDir({ "junit.xml": fixture(report) }) };
    const run = { exitCode: 2, stdout: "", stderr: "", root: "/demo", cwd: "." };
    const { tests, unreached } = await runner.report(assignment, run);
    const told = ({ status, phase, error }) => (error ? `${phase} ${error.kind} ${error.location?.line}` : status);
    return Object.fromEntries([
      ...tests.map((each) => [each.name, told(each)]),
      ...unreached.map((name) => [name, "unreached"]),
    ]);
  }

  test.each(["phpunit-9.xml", "phpunit-11.xml"])("%s shows where each test failed", async (report) => {
    expect(await resultsOf("phpunit", report, "other/CartTest.php")).toMatchObject({
      "CartTest > testMultiplies": "call assertion 12",
      "CartTest > testMisses": "call exception 17",
      "CartTest > testRows[#0]": "passed",
      "CartTest > testRows[a name]": "call assertion 24",
      "CartTest > testThrows": "call assertion undefined",
      "CartTest > testSkips": "skipped",
    });
  });

  test("of Pest tells a hook from a body, and the tests that it lost after the hook", async () => {
    expect(await resultsOf("pest", "pest.xml", "tests/Unit/CartTest.php")).toEqual({
      "it multiplies": "call assertion 6",
      [longTitle]: "call exception 10",
      "it takes rows[(2)]": "passed",
      "it takes rows[(3)]": "call assertion 13",
      "it throws": "call assertion undefined",
      "prepared > it runs": "hook assertion 19",
      waits: "unreached",
      "passes a string": "unreached",
    });
  });
});
