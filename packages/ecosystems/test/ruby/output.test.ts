import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readOutput } from "../../src/index.ts";

const sample = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
const read = (name) => readOutput(sample(name));
const essence = ({ failures }) => failures.map(({ name, cause, message }) => [name, cause, message]);
const missing = "NoMethodError: undefined method `fresh' for Cart:Module";

test("each of RSpec's failures has its cause, and a pending example is none", () => {
  const reading = read("rspec-kinds");
  expect(essence(reading)).toEqual([
    ["Cart was pending", "assertion", "Expected pending 'later' to fail. No error was raised."],
    ["Cart multiplies", "assertion", "expected: 6\ngot: 5"],
    ["Cart checks two", "assertion", "expected: 2\ngot: 1"],
    ["Cart is expected to be nil", "assertion", "expected: nil\ngot: Cart"],
    ["Cart raises", "assertion", "expected KeyError but nothing was raised"],
    ["Cart is mocked", "assertion", expect.stringContaining("received: 0 times")],
    ["Cart says why", "assertion", "one is not two"],
    ["Cart waits", "timeout", "Timeout::Error:\nexecution expired"],
    ["Cart misses", "error", missing.replace(" ", "\n")],
    ["Cart is the ninth", "assertion", expect.stringContaining("[2]")],
    ["Cart is the eleventh", "assertion", "expected `1.negative?` to be truthy, got false"],
  ]);
  expect(reading.failures[1]).toMatchObject({ file: "./spec/cart_spec.rb", line: 6 });
  expect(reading.obstacles).toEqual([]);
});

test("the list at the end of RSpec's output names the failures by itself", () => {
  const { failures } = readOutput(sample("rspec-kinds").split("\n").slice(-4).join("\n"));
  expect(failures).toMatchObject([{ name: "Cart is the ninth" }, { name: "Cart is the eleventh", cause: "unknown" }]);
});

test.each([
  ["rails-fail", "CartTest#test_multiplies", "CartTest#test_misses", 3],
  ["minitest-reporters-fail", "#test_multiplies", "#test_misses", 3],
  ["test-unit-fail", "test_multiplies(CartTest)", "test_misses(CartTest)", 2],
])("%s tells an assertion from an error", (name, asserting, raising, failed) => {
  const { failures, summaries } = read(name);
  const named = (ending) => failures.find((failure) => failure.name.endsWith(ending));
  expect(failures).toHaveLength(failed);
  expect(summaries).toMatchObject([{ outcome: "failed", failed, passed: 1 }]);
  expect(named(asserting)).toMatchObject({ cause: "assertion", message: expect.stringMatching(/6.*\n.*5/) });
  expect(named(raising)).toMatchObject({ cause: "error", message: missing });
});

test.each([
  ["rake-unparsed", "/demo/lib/cart.rb", "compile"],
  ["rake-uncaught", "/demo/lib/cart.rb", "error"],
  ["rspec-unparsed", "./spec/cart_spec.rb", "compile"],
])("%s names the file that did not load", (name, file, cause) => {
  expect(read(name).failures).toMatchObject([{ name: file, file, cause }]);
});

test("RuboCop's offenses are named by file and cop", () => {
  expect(read("rubocop-fail")).toMatchObject({
    summaries: [{ kind: "lint", outcome: "failed" }],
    failures: [
      { name: "lib/cart.rb Layout/SpaceAroundOperators", line: 3 },
      { name: "lib/cart.rb Style/StringLiterals", line: 6 },
    ],
  });
});

test.each(["rubocop-pass", "rubocop-corrected", "test-unit-pass"])("%s is a success", (name) => {
  expect(read(name)).toMatchObject({ summaries: [{ outcome: "passed" }], failures: [] });
});

test("Sorbet's errors are named by file and code", () => {
  const reading = readOutput("lib/a.rb:3: Method `b` does not exist on `A` https://srb.help/7003\n 3 | b\nErrors: 1");
  expect(reading).toMatchObject({ summaries: [{ kind: "typecheck" }], failures: [{ name: "lib/a.rb 7003" }] });
});

test("an example without a title keeps its name in another run, and on another line", () => {
  const listed = ["Cart is expected to eq #<Cart:0x00007f6c81fa03a8>", "Cart example at ./spec/cart_spec.rb:7"];
  const { failures } = readOutput(listed.map((name) => `rspec ./spec/cart_spec.rb:7 # ${name}\n`).join(""));
  expect(failures.map(({ name }) => name)).toEqual([
    "Cart is expected to eq #<Cart>",
    "Cart example at ./spec/cart_spec.rb",
  ]);
});
