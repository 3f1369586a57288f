import { expect, test } from "vitest";
import { editorFor, isBareAssertion, withoutErrorPrefix, withoutExplanations } from "../src/index.ts";

const codeOf = async (path, text) => (await editorFor(path)).parse(path, text);

test("a language without an editor gets none, and no editor reads another's files", async () => {
  expect([await editorFor("a.go"), await editorFor("a.unknown")]).toEqual([undefined, undefined]);
  const editor = await editorFor("a.js");
  expect(() => editor.parse("a.py", "a = 1")).toThrow("a.py is not in the language of a.js");
});

const samples = {
  "a.ts": `import { total, unused } from "./cart";
test("other", () => {});
test("refund", () => {
  const price = 25;
  assert.equal(total([price, "ab"]), 7);
});
`,
  "a.py": `from cart import total, unused
def test_other(): pass
def test_refund():
    price = 25
    assert total([price, "ab"]) == 7
`,
};

test.for([
  ["a.ts", "refund", 'test("other", () => {});', "inline const price = 25;"],
  ["a.py", "test_refund[1]", "def test_other(): pass", "inline price = 25"],
])("cuts in %s spare the failing test and the names that it uses", async ([path, name, other, inlining]) => {
  const code = await codeOf(path, samples[path]);
  const keysOf = (kind) => code.cuts(kind, { name, anchor: code.statementOn(5).start }).map(({ key }) => key);
  expect(keysOf("tests")).toEqual([other]);
  expect(keysOf("statements").filter((key) => key !== "pass")).toEqual([other]);
  expect(keysOf("items")).toEqual(["unused,", "price,", '"ab",']);
  expect(keysOf("variables")).toEqual([inlining]);
  expect([...new Set(keysOf("literals"))]).toEqual(["25 1", '"ab" "a"', "7 1"]);
});

test.for([
  ["a.ts", "refund"],
  ["a.py", "test_refund"],
])("a test's inputs in %s are told from its expectations", async ([path, name]) => {
  const code = await codeOf(path, samples[path]);
  const nudged = (literals) => literals.map(({ value, nudge }) => `${value} to ${nudge.text}`);
  expect(nudged(code.inputsOf(name))).toEqual(["25 to 26", 'ab to "ac"']);
  expect(nudged(code.expectationsOn(5))).toEqual(["7 to 8"]);
});

test.for([
  ["a.js", "switch (a) { case 'b': f(2); } if (c === 3 || d < 4) e();", ["b", "3"]],
  ["a.py", "f(2)\nif c == 3 or d < 4 or e in ('b',):\n    pass", ["3", "b"]],
])("finds the values that %s tests for equality", async ([path, text, values]) => {
  expect((await codeOf(path, text)).comparedValues()).toEqual(values);
});

test.for([
  ["a.js", "// a\n/*\n * b\n */\nclass C {\n  #d = 1;\n}\n", 3],
  ["a.py", "# a\nf(\n    *b,\n)\n", 3],
])("counts lines of code in %s by its own comments", async ([path, text, count]) => {
  expect((await editorFor(path)).linesOfCode(text)).toBe(count);
});

test("an error's message loses what only the runner added", () => {
  expect(withoutErrorPrefix("E   KeyError: 'a'")).toBe("KeyError: 'a'");
  expect(withoutExplanations("assert 1 == 2\n +  where 1 = f()")).toBe("assert 1 == 2");
  expect(["", "assert False", "false == true", "assert 1 == 2"].map(isBareAssertion)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.for([
  [
    "a.py",
    "def test_a():\n    x = f(1)\n    assert x.y == 'b'",
    'def test_b():\n    """Doc."""\n    y = f( 1 )  # c\n    assert (y.y == "b")',
    true,
  ],
  ["a.py", "def test_a():\n    x = f(1)\n    assert x.x", "def test_a():\n    y = f(1)\n    assert y.y", false],
  ["a.js", "it('a', () => { let x = f(1); ok(x) })", 'it("b", () => {\n const y = f(1);\n ok(y);\n});', true],
  ["a.js", "it('a', () => ok(f(1) < 2))", "it('a', () => ok(f(1) > 2))", false],
  ["a.js", "it('a', () => ok(f('a')))", "it('a', () => ok(g('a')))", false],
])("the shape of a test in %s: %j", async ([path, one, other, isSame]) => {
  expect((await codeOf(path, one)).shape() === (await codeOf(path, other)).shape()).toBe(isSame);
});
