import { describe, expect, test } from "vitest";
import { readOutput } from "../../src/index.ts";
import { sample } from "./samples.ts";

const essence = ({ failures }) => failures.map(({ name, cause, message }) => [name, cause, message]);
const finished = "Finished in 0.1 seconds (0.00s async, 0.1s sync)\n";

describe.each(["1.14", "1.19"])("Elixir %s", (version) => {
  const read = (name) => readOutput(sample(`${name}-${version}`));

  test("each failure has its cause, and a doctest has no number", () => {
    const reading = read("test-fail");
    expect(essence(reading).sort()).toEqual([
      ["CartTest > doctest Cart.total/2", "assertion", "Doctest failed\nleft: 5 right: 6"],
      ["CartTest > hangs", "timeout", expect.stringContaining("timed out")],
      ["CartTest > raises", "error", "(ArithmeticError) bad argument in arithmetic expression: nil + 1"],
      ["CartTest > total/2 multiplies", "assertion", "Assertion with == failed\nleft: 5 right: 6"],
      ["FullTest", "error", "(RuntimeError) no stock"],
    ]);
    expect(new Set(reading.failures.map(({ file }) => file))).toEqual(new Set(["test/cart_test.exs"]));
    expect(reading).toMatchObject({ summaries: [{ passed: 1, failed: 4, skipped: 1 }], obstacles: [] });
  });

  test("neither an excluded test nor a warning counts", () => {
    expect(read("test-pass")).toMatchObject({ summaries: [{ outcome: "passed", passed: 1 }], failures: [] });
  });

  test.each([
    ["compile-fail", ["lib/cart.ex error"], /undefined \w+ "?cuont/],
    ["syntax-fail", ["lib/cart.ex error"], /unexpected reserved word/],
    ["test-load-fail", ["test/bad_test.exs error"], /undefined function nope/],
    ["warnings-fail", ["lib/cart.ex warning", "lib/cart.ex warning"], /"count" is unused/],
    ["format-fail", [expect.stringMatching(/lib\/cart\.ex unformatted$/)], /reformatted/],
  ])("%s", (name, names, message) => {
    const { failures, summaries, obstacles } = read(name);
    expect(failures.map((failure) => failure.name)).toEqual(names);
    expect(failures[0].message).toMatch(message);
    expect(failures[0].message).not.toMatch(/:\d|line \d/);
    expect({ summaries, obstacles }).toMatchObject({ summaries: [{ outcome: "failed" }], obstacles: [] });
  });
});

test.each([
  [
    "\nResult: 447/455 passed (53/54 doctests, 394/401 tests), 2 skipped\nFailed: 1 doctest, 7 tests",
    { passed: 447, failed: 8 },
  ],
  ["\nResult: 5 passed (1 doctest, 4 tests), 1 excluded", { outcome: "passed", passed: 5 }],
  ["2 tests, 0 failures, 2 invalid", { outcome: "failed" }],
  ["2 tests, 0 failures, 2 excluded", { outcome: "empty" }],
  ["2 tests, 0 failures\n\nCoverage test failed, threshold not met:", { outcome: "failed" }],
])("the ending %j", (ending, summary) => expect(readOutput(finished + ending).summaries).toMatchObject([summary]));

test("another runner's count is not ExUnit's", () => {
  expect(readOutput("3 tests, 1 failure").summaries.map(({ tool }) => tool)).not.toContain("exunit");
});

test("Credo's issues read the same in each format", () => {
  const [full, ...short] = ["fail", "oneline", "flycheck"].map((form) =>
    essence(readOutput(sample(`credo-${form}`))).sort(),
  );
  expect(full).toContainEqual([
    "lib/cart.ex W",
    "compile",
    expect.stringMatching(/^There should be no calls to .IO\.inspect/),
  ]);
  for (const issues of short) expect(issues).toEqual(full);
  expect(readOutput(sample("credo-pass")).summaries).toMatchObject([{ kind: "lint", outcome: "passed" }]);
});

test("Dialyzer's warnings have their rules", () => {
  const reading = readOutput(`Total errors: 2, Skipped: 0, Unnecessary Skips: 0
done in 0m1.2s
lib/cart.ex:4:7:no_return
Function total/1 has no local return.
${"_".repeat(80)}
lib/price.ex:9:call The function call of will not succeed.
done (warnings were emitted)`);
  expect(essence(reading)).toEqual([
    ["lib/cart.ex no_return", "compile", "Function total/1 has no local return."],
    ["lib/price.ex call", "compile", "The function call of will not succeed."],
  ]);
  expect(reading.summaries).toMatchObject([{ kind: "typecheck", outcome: "failed" }]);
});

test.each([
  ["** (Mix) Can't continue due to errors on dependencies", "dependency"],
  ['** (Mix) The task "credo" could not be found', "tool"],
  ["** (Mix) The database for Shop.Repo couldn't be created: killed", "service"],
])("%s is an obstacle", (line, kind) => expect(readOutput(line).obstacles).toMatchObject([{ kind }]));
