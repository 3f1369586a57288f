import { expect, test } from "vitest";
import { framesIn } from "../../src/detective/frames.ts";
import { findLeads } from "../../src/detective/leads.ts";
import { nearestTests } from "../../src/hunt/conventions.ts";
import { placeNewTest } from "../../src/hunt/place.ts";

const paths = ["src/shop/cart.py", "src/shop/tax.py", "index.js", "lib/index.js", "cart/total.go", "src/lib.rs"];

test.each([
  [
    'File "/app/src/shop/cart.py", line 3, in total\n File "/app/src/shop/tax.py", line 9',
    ["src/shop/tax.py:9", "src/shop/cart.py:3"],
  ],
  ['File "/venv/lib/python3.12/site-packages/shop/tax.py", line 9', ["src/shop/tax.py:9"]],
  ['File "C:\\app\\src\\shop\\tax.py", line 9', ["src/shop/tax.py:9"]],
  ["at total (file:///app/lib/index.js:4:11)\n at /app/node_modules/other/index.js:8:1", ["lib/index.js:4"]],
  ["at /app/node_modules/other/lib/index.js:8:1\n at /app/index.js:2:1", ["index.js:2"]],
  ["\t/build/cart/total.go:17 +0x1d", ["cart/total.go:17"]],
  ["thread 'main' panicked at src/lib.rs:5:9:", ["src/lib.rs:5"]],
])("finds the repository's frames in %j", (trace, frames) => {
  expect(framesIn(trace, paths).map(({ path, line }) => `${path}:${line}`)).toEqual(frames);
});

const texts = new Map(
  Object.entries({
    "src/cli.js": "import { parseQuery } from './url.js';\nparseQuery(a); parseQuery(b);",
    "src/url.js": "const limit = 3;\n\nexport function parseQuery(text) {\n  return text;\n}",
    "src/colours.js": "export const red = 1;",
    "test/colours.test.js": "test('red', () => red);",
    "test/strings.test.js": "test('query', () => parseQuery(''));",
    "test/helpers.js": "export const query = parseQuery;",
    "tests/test_url.py": "def test_url(): pass",
  }),
);

test("leads to the declaration before its users, and to the tests that call it", async () => {
  const { files, names } = await findLeads("`parseQuery` drops empty values", texts);
  expect(files).toEqual([{ path: "src/url.js", lines: [3] }, expect.objectContaining({ path: "src/cli.js" })]);
  expect(nearestTests(texts, ["src/url.js"], names)).toEqual(["test/strings.test.js", "test/colours.test.js"]);
});

test("prose that follows a keyword declares nothing", async () => {
  const source = "// Give the function and its type and a class for it.\nexports.pad = function padLeft() {};";
  expect((await findLeads("padLeft fails for tabs and spaces", new Map([["pad.js", source]]))).names).toEqual([
    "padLeft",
  ]);
});

test.each([
  ["./tests/test_new.py", { path: "tests/test_new.py" }],
  ["tests/test_url.py", { path: "tests/test_url_2.py" }],
  ["test/colours.test.js", { path: "test/colours_2.test.js" }],
  ...["/tmp/test_a.py", "a/../../test_a.py", ".git/test_a.py", "--rootdir=x/test_a.py", "src/url.js/a.test.js"].map(
    (path) => [path, { refusal: { code: "bad_path" } }],
  ),
  ...["src/url.js", "tests/conftest.py", "tests/run.sh"].map((path) => [path, { refusal: { code: "not_a_test" } }]),
])("a seat's test at %s", (path, placement) => {
  expect(placeNewTest(path, new Set(texts.keys()))).toMatchObject(placement);
});
