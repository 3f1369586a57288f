import { expect, test } from "vitest";
import { declaresTest, isSource, isTestFile, isTestPath, loadParser, reachesOutside, skimFile } from "../src/index.ts";

test.each(["Shop.Tests/CartTests.cs", "Tests/ShopTests/CartTests.swift", "src/cart_test.cc", "test_cart.py"])(
  "%s is a file of tests",
  (path) => expect([isTestPath(path), isTestFile(path)]).toEqual([true, true]),
);

test.each(["test-compaction.py", "e2e-workflow-test.ts", "test.js"])(
  "%s belongs to the tests, although no runner collects it by default",
  (path) => expect([isTestPath(path), isTestFile(path)]).toEqual([true, false]),
);

test.each(["Shop/Contest.cs", "Sources/Shop/Latest.swift", "src/protest.cc", "t.c", "t.h"])(
  "%s is product code",
  (path) => expect([isSource(path), isTestPath(path)]).toEqual([true, false]),
);

test("a line declares a test only by the rules of its own language", () => {
  const paths = ["a.py", "a.js", "a.c"];
  expect(paths.filter((path) => declaresTest(path, "def test_a():"))).toEqual(["a.py"]);
  expect(paths.filter((path) => declaresTest(path, "test(1);"))).toEqual(["a.js"]);
});

test.each(['getenv("A")', 'ENV.fetch("A")', 'System.get_env("A")', "Path.home()", 'open("~/a")', "os.homedir()"])(
  "%s reaches outside a sandbox",
  (line) => expect(reachesOutside(line)).toBe(true),
);

test("a language that is written like C is skimmed without a grammar, and no other is", async () => {
  const text = 'import Shop\n/* a\n   old\n*/\nfunc getUser() { log("b") }\n';
  const parse = await loadParser([]);
  const file = await skimFile("A.swift", text, parse);
  expect(file.uncommented.match(/\w+/g)).toEqual(["import", "Shop", "func", "getUser", "log", "b"]);
  expect(file.code).not.toContain("b");
  expect([file.declares("getUser", 5), file.declares("log", 5)]).toEqual(["file", undefined]);
  expect(file.imports).toEqual([{ lines: [1, 1] }]);
  expect(await skimFile("a.lua", text, parse)).toBeUndefined();
});
