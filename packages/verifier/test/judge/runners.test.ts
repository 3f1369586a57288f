import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, isThorough, nativeSandbox, requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { verifyCheck } from "../../src/index.ts";
import { installed } from "../flip/support.ts";
import { brokenCart, programOf, shop } from "../jvm-shop.ts";
import { sandboxNamed, snapshotOf } from "../run/support.ts";

/** What a change broke, and whether every run after the whole ones was narrowed. */
async function compare(context, argv, before, after) {
  const sandbox = await sandboxNamed(nativeSandbox, context);
  const repo = gitRepo({ ".gitignore": "node_modules\ntarget\nCargo.lock\n", ...before });
  if (before["package.json"]) symlinkSync(installed, join(repo.root, "node_modules"));
  const control = { snapshot: await snapshotOf(repo) };
  repo.write(after);
  const check = { type: "command", kind: "test", argv, cwd: ".", foundIn: "settings" };
  const request = { check, sandbox, control, question: "unbroken", deadlineMs: 300_000 };
  const { comparison, evidence } = await verifyCheck({ ...request, snapshot: await snapshotOf(repo) });
  const names = (failures) => failures.map(({ name }) => /first|second/i.exec(name)?.[0].toLowerCase() ?? name);
  const whole = evidence.filter(({ role, only }) => role === "repeat" && !only);
  return { broken: names(comparison.broken), old: names(comparison.old), wholeRepeats: whole.length };
}

/** In each project the first test fails already, and the change breaks the second. */
const secondBroke = { broken: ["second"], old: ["first"], wholeRepeats: 0 };

const specOf = (head) => `${head}
const assert = require("node:assert");
describe("sums", () => {
  it("first", () => assert.equal(1, 0));
  it("second (of two)", () => assert.equal(require("../two.js"), 2));
});`;
const two = (value) => ({ "two.js": `module.exports = ${value};` });

test.for([
  ["node --test test/*.js", 'const { describe, it } = require("node:test");'],
  ["vitest run --globals --bail 1", ""],
  ["jest --bail", ""],
  ["mocha --bail test", ""],
  ["bun test --bail", 'const { describe, it } = require("bun:test");'],
])("narrows `%s` behind a script", { timeout: 180_000 }, async ([script, head], context) => {
  if (script.startsWith("bun")) requireTools(context, "bun");
  const files = { "package.json": { scripts: { test: script } }, "test/a.test.js": specOf(head), ...two(2) };
  expect(await compare(context, ["npm", "test"], files, two(3))).toEqual(secondBroke);
});

test("narrows to one package of a workspace", async (context) => {
  const packageOf = (name, value) => ({
    [`packages/${name}/package.json`]: { name, scripts: { test: "node --test" } },
    [`packages/${name}/a.test.js`]: `require("node:test")("second", () => require("node:assert").equal(${value}, 2));`,
  });
  const root = { "package.json": { workspaces: ["packages/*"], scripts: { test: "npm test --workspaces" } } };
  const files = { ...root, ...packageOf("a", 3), ...packageOf("b", 2) };
  expect(await compare(context, ["npm", "test"], files, packageOf("b", 3))).toEqual({
    ...secondBroke,
    old: ["second"],
  });
});

test("narrows pytest behind make, where its settings stop it early", { timeout: 180_000 }, async (context) => {
  requireTools(context, "pytest", "make");
  const files = {
    Makefile: "test:\n\tpytest -q tests\n",
    "pytest.ini": "[pytest]\naddopts = -x\npythonpath = .\n",
    "tests/test_a.py": `import pytest, two
def test_first(): assert 1 == 0
@pytest.mark.parametrize("label", ["a b"])
def test_second(label): assert two.value == 2
`,
    "two.py": "value = 2\n",
  };
  expect(await compare(context, ["make", "test"], files, { "two.py": "value = 3\n" })).toEqual(secondBroke);
});

test.for(["-f", "discover -s tests -t ."])("narrows unittest with %s", async (args, context) => {
  requireTools(context, "python3");
  const files = {
    "tests/__init__.py": "",
    "tests/test_a.py": `import unittest, two
class Sums(unittest.TestCase):
    def test_first(self): self.assertEqual(1, 0)
    def test_second(self):
        with self.subTest(label="a b"): self.assertEqual(two.value, 2)
`,
    "two.py": "value = 2\n",
  };
  const argv = `python3 -m unittest ${args}`.split(" ");
  expect(await compare(context, argv, files, { "two.py": "value = 3\n" })).toEqual(secondBroke);
});

test("narrows deno test", async (context) => {
  requireTools(context, "deno");
  const value = (number) => ({ "two.js": `export default ${number};` });
  const spec = `import assert from "node:assert";
import two from "./two.js";
Deno.test("first", () => assert.equal(1, 0));
Deno.test("sums (a/b)", (t) => t.step("second", () => assert.equal(two, 2)));`;
  const files = { "a.test.js": spec, ...value(2) };
  expect(await compare(context, ["deno", "test", "-A"], files, value(3))).toEqual(secondBroke);
});

const goRunners = ["go test -failfast ./...", "gotestsum --packages ./... --rerun-fails=1 -- -cover"];

test.for(goRunners)("narrows %s", { timeout: 300_000 }, async (line, context) => {
  const argv = line.split(" ");
  requireTools(context, "go", argv[0]);
  const value = (number) => ({ "sums/two.go": `package sums\n\nvar two = ${number}\n` });
  const files = {
    "go.mod": "module shop\n\ngo 1.20\n",
    "sums/two_test.go": `package sums
import "testing"
func TestFirst(t *testing.T) { t.Error("got 1, want 0") }
func TestSecond(t *testing.T) { t.Run("of two", func(t *testing.T) { if two != 2 { t.Errorf("got %d, want 2", two) } }) }
`,
    ...value(2),
  };
  expect(await compare(context, argv, files, value(3))).toEqual(secondBroke);
});

test.for([
  ["cargo test", "cargo"],
  ["cargo nextest run", "cargo-nextest"],
])("narrows %s, and goes on to its later targets", { timeout: 300_000 }, async ([line, program], context) => {
  requireTools(context, "cargo", program);
  const library = (number) => ({
    "src/lib.rs": `pub const TWO: u8 = ${number};\n#[test]\nfn first() { assert_eq!(1, 0) }\n`,
  });
  const files = {
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "tests/two.rs": "#[test]\nfn second() { assert_eq!(shop::TWO, 2) }\n",
    ...library(2),
  };
  expect(await compare(context, [...line.split(" "), "--offline"], files, library(3))).toEqual(secondBroke);
});

test.runIf(isThorough).for(["maven", "gradle"])("narrows %s", { timeout: 600_000 }, async (tool, context) => {
  requireTools(context, programOf[tool]);
  const found = await compare(context, [programOf[tool], "--offline", "test"], shop(tool), brokenCart);
  expect(found).toEqual({ broken: [expect.stringMatching(/^CartTest > /)], old: [], wholeRepeats: 0 });
});

const rubyTwo = (value) => ({ "lib/two.rb": `TWO = ${value}\n` });

test("narrows RSpec behind Rake, where its settings stop it early", async (context) => {
  requireTools(context, "rspec", "rake");
  const files = {
    Rakefile: 'require "rspec/core/rake_task"\nRSpec::Core::RakeTask.new\ntask default: :spec\n',
    ".rspec": "--fail-fast\n",
    "spec/a_spec.rb": `require "two"
RSpec.describe "sums" do
  it("first") { expect(1).to eq 0 }
  it("second (of two)") { expect(TWO).to eq 2 }
end`,
  };
  expect(await compare(context, ["rake"], { ...files, ...rubyTwo(2) }, rubyTwo(3))).toEqual(secondBroke);
});

test("narrows minitest behind Rake", async (context) => {
  requireTools(context, "rake");
  const files = {
    Rakefile: 'require "rake/testtask"\nRake::TestTask.new\n',
    "test/test_a.rb": `require "minitest/autorun"
require "two"
describe "the sums" do
  it("first") { assert_equal 0, 1 }
  it("second isn't (of two)") { assert_equal 2, TWO }
end`,
  };
  expect(await compare(context, ["rake", "test"], { ...files, ...rubyTwo(2) }, rubyTwo(3))).toEqual(secondBroke);
});

test("narrows PHPUnit behind a script of Composer's that stops it early", async (context) => {
  requireTools(context, "phpunit", "composer");
  const two = (value) => ({ "src/two.php": `<?php const TWO = ${value};` });
  const files = {
    "composer.json": { scripts: { test: "phpunit --stop-on-failure --bootstrap src/two.php tests" } },
    "tests/SumTest.php": `<?php namespace Tests;
class SumTest extends \\PHPUnit\\Framework\\TestCase {
  function testFirst() { $this->assertSame(0, 1); }
  function testSecond() { $this->assertSame(2, TWO, "it is two"); }
}`,
  };
  expect(await compare(context, ["composer", "test"], { ...files, ...two(2) }, two(3))).toEqual(secondBroke);
});
