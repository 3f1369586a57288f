import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readOutput } from "../../src/index.ts";

const sample = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
const failuresIn = (text) => readOutput(text).failures.map(({ name, cause }) => `${name}: ${cause}`);
const countsIn = (text) =>
  readOutput(text).summaries.map(({ tool, kind, outcome, passed, failed, skipped }) =>
    [tool, kind, outcome, passed, failed, skipped].join(" ").trim(),
  );

const ofGoogleTest = [
  "Cart.Multiplies: assertion",
  "Cart.Throws: error",
  "Full.Works: assertion",
  "Small/Sizes.Double/1: assertion",
];
const inside = (program) => ofGoogleTest.map((failure) => `${program} > ${failure}`);
const ofCatch = ["multiplies the price: assertion", "throws: error"];
const compileError = ["cc build failed", "cc typecheck failed"];

test.each([
  ["gtest-fail", ofGoogleTest, ["googletest test failed 2 4 1"]],
  ["gtest-pass", [], ["googletest test passed 1 0 0"]],
  ["gtest-empty", [], ["googletest test empty 0 0 0"]],
  ["unity-fail", ["multiplies: assertion"], ["unity test failed 1 1 1"]],
  ["catch2-fail", ofCatch, ["catch2 test failed 1 2 0"]],
  ["catch2-pass", [], ["catch2 test passed 1 0 0"]],
  ["doctest-fail", ofCatch, ["doctest test failed 1 2 0"]],
  ["doctest-pass", [], ["doctest test passed 1 0 2"]],
  [
    "ctest-output",
    [...inside("cart_test"), "asserts: assertion", "crashes: crash", "unity_test > multiplies: assertion"],
    ["ctest test failed 1 4 0"],
  ],
  ["ctest-verbose", ["asserts: assertion", "unity_test > multiplies: assertion"], ["ctest test failed 0 2 0"]],
  ["meson-logs", [...inside("cart test"), "asserts: assertion", "crashes: crash"], ["meson test failed 2 3 0"]],
  ["meson-fail", ["cart test: assertion", "asserts: crash", "crashes: crash"], ["meson test failed 2 3 0"]],
  ["meson-new-fail", ["cart test: assertion", "asserts: crash", "crashes: crash"], ["meson test failed 2 3 0"]],
  ["meson-pass", [], ["meson test passed 1 0 0"]],
  ["cmake-build-pass", [], []],
  ["ninja-pass", [], []],
  ["cmake-build-fail", ["/shop/cart.c: compile"], compileError],
  ["ninja-fail", ["cart.c: compile"], compileError],
  ["meson-build-fail", ["cart.c: compile"], compileError],
  ["link-fail", ["linker: compile"], ["cc build failed"]],
  ["cmake-error", ["CMakeLists.txt: compile"], ["cc build failed"]],
  ["meson-error", ["meson.build: compile"], ["cc build failed"]],
  ["clang-tidy-fail", ["/shop/cart.c clang-analyzer-core.NullDereference: compile"], []],
  ["cppcheck-fail", ["cart.c nullPointer: compile"], []],
  ["clang-format-fail", ["cart.c unformatted: compile"], []],
])("%s is read per test and diagnostic", (name, failures, counts) => {
  expect(failuresIn(sample(name))).toEqual(failures);
  expect(countsIn(sample(name))).toEqual(counts);
  expect(readOutput(sample(name)).obstacles).toEqual([]);
});

test("a failure has its values and its place", () => {
  expect(readOutput(sample("meson-logs")).failures[0]).toMatchObject({
    file: "cart_test.cc",
    line: 4,
    message: "Expected equality of these values:\ntotal(2, 3)\nWhich is: 5\n6",
  });
  expect(readOutput(sample("ninja-fail")).failures[0]).toMatchObject({
    line: 1,
    message: expect.stringContaining("'cuont'"),
  });
});

test("the end of CTest's output still names the programs that failed", () => {
  const end = sample("ctest-output").split("\n").slice(-12).join("\n");
  expect(failuresIn(end)).toEqual([
    "cart_test: assertion",
    "asserts: crash",
    "crashes: crash",
    "unity_test: assertion",
  ]);
});

test("a program that stopped after a failed test has also failed as a whole", () => {
  const aborted = sample("ctest-output").replace("***Failed ", "Subprocess aborted***Exception: ");
  expect(failuresIn(aborted)).toEqual(expect.arrayContaining(["cart_test > Cart.Throws: error", "cart_test: crash"]));
});

test.each([
  ["meson-fail", "Expected Fail"],
  ["gtest-fail", "[  SKIPPED ] 1 test"],
])("%s shows no success when it is cut before its failures are counted", (name, cut) => {
  const { summaries } = readOutput(sample(name).split(cut)[0]);
  expect(summaries.filter(({ outcome }) => outcome === "passed")).toEqual([]);
});

test("a compiler that another language's test quotes fails no build", () => {
  expect(countsIn("cart.c:1:50: error: 'cuont' undeclared\n1 passed in 0.1s")).not.toContain("cc build failed");
});

test.each([
  ['-- Found PkgConfig: /usr/bin/pkg-config (found version "1.8.1")', []],
  ["Found pkg-config: /usr/bin/pkg-config (1.8.1)", []],
  ["cc $(pkg-config --cflags zlib) -c cart.c", []],
  ["-- Looking for HAVE_SYS_EPOLL - not found", []],
  ["The pkg-config command could not be found.", ["dependency"]],
  ["Could not run `PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 pkg-config --libs openssl`", ["dependency"]],
  ['meson.build:3:0: ERROR: Dependency "gtk4" not found, tried pkgconfig', ["dependency"]],
  ["/usr/bin/ld: cannot find -lz", ["dependency"]],
  ["cart.c:1:10: fatal error: 'zlib.h' file not found", ["dependency"]],
])("%s lacks %j", (line, kinds) => {
  expect(readOutput(line).obstacles.map(({ kind }) => kind)).toEqual(kinds);
});

test("each failure inside a program has its own line", () => {
  const { failures } = readOutput(`1/1 Test #1: cart .............***Failed    0.01 sec
tests/cart.c:80:starts:PASS
tests/cart.c:12:adds:FAIL: Expected 6 Was 5
tests/cart.c:20:empties:FAIL: Expected 0 Was 1`);
  expect(failures.map(({ line }) => line)).toEqual([12, 20]);
});
