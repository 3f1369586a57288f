import { editorFor } from "@crossexamine/ecosystems";
import { expect, test } from "vitest";
import { findMutants, mutatedFile, spread } from "../src/mutants/generate.ts";

async function mutantsOf(path, text, fixedLines = [[1, 99]]) {
  const { parse } = await editorFor(path);
  const target = { path, text, code: parse(path, text), fixedLines, functions: [{ lines: [1, 99] }] };
  const [mutants, wider] = [findMutants([target], "lines"), findMutants([target], "functions")];
  for (const mutant of wider) expect(parse(path, mutatedFile(mutant)[path]).faults(), mutant.edit.text).toBe(0);
  return { mutants, wider, texts: mutants.map(({ edit }) => edit.text).sort() };
}

test.each([
  ["a.js", "const é = '😀', a = b <= c;", ['""', "b < c", "b > c"]],
  ["a.js", "if (!a?.b) n += 2;", ["3", "a.b", "a?.b", "false", "n -= 2", "true"]],
  [
    "a.js",
    "const a = b.trim().startsWith(c) ?? [d];",
    ["[]", "b", "b.trim().endsWith(c)", "b.trim().startsWith(c) && [d]"],
  ],
  ["a.ts", "import a from 'a'; type T = 'x' | 1; const b: 2 = c as 3; enum E { d = 4 }", ["5"]],
  ["a.js", "const a = f({ ...b }, ...c);", ["[]", "{}", "{}"]],
  ["a.py", "a = f(*b, **c)", ["[]", "{}"]],
  ["a.tsx", "const a = <b c={d && e} />;", ["d || e"]],
  ["a.py", "a = b is not None and c not in d", ["b is None", "b is not None or c not in d", "c in d"]],
  [
    "a.py",
    'def f(a: Literal[1]):\n    """Text."""\n    return -a if a else b""',
    ["False", "None", "True", "a", 'b"mutant"'],
  ],
  ["a.py", "for a in b:\n    self.c = min(a)\n    break", ["max(a)", "pass", "pass"]],
])("mutates %s: %s", async (path, text, expected) => {
  expect((await mutantsOf(path, text)).texts).toEqual(expected);
});

test("makes no mutant that is plainly equivalent", async () => {
  expect((await mutantsOf("a.js", "const a = b < c ? b : c, d = e * 1;")).texts).toEqual([
    "2",
    "b >= c",
    "false",
    "true",
  ]);
});

test("keeps to the fixed lines, and leaves messages alone elsewhere", async () => {
  const text = "function f(a) {\n  console.log('a');\n  const b = a + a;\n  throw new Error('b');\n}\n";
  const { mutants, wider } = await mutantsOf("a.js", text, [[4, 4]]);
  expect(mutants.map(({ line }) => line)).toEqual([4, 4]);
  expect(wider.map(({ line }) => line)).toEqual([3, 4, 4]);
});

test("a sample takes from every line before it takes from one twice", async () => {
  const { mutants } = await mutantsOf("a.js", "const a = [1, 2, 3, 4];\nconst b = c < d;\nconst e = !f;\n");
  expect(spread(mutants, 3).map(({ line }) => line)).toEqual([1, 2, 3]);
});
