import { expect, test } from "vitest";
import { readOutput } from "../../src/index.ts";
import { otherOutput, otherOutputs } from "./other-tools.ts";

test.each([
  [
    "recorded/dotnet-test-fail",
    [1, 1],
    "assertion",
    "Assert.Equal() Failure: Values differ\nExpected: 5 Actual: -1",
    "CartTests.cs",
  ],
  [
    "documented/dotnet-platform-fail",
    [1, 1],
    "assertion",
    "Assert.AreEqual failed. Expected:<5>. Actual:<-1>.",
    "CartTests.cs",
  ],
  [
    "documented/swift-testing-fail",
    [1, 1],
    "assertion",
    "Expectation failed: (add(2, 3) → -1) == 5",
    "CartTests.swift",
  ],
  [
    "documented/swift-xctest-fail",
    [1, 1],
    "assertion",
    'XCTAssertEqual failed: ("-1") is not equal to ("5") -',
    "CartTests.swift",
  ],
  ["documented/dart-test-fail", [1, 1], "assertion", "Expected: <5>\nActual: <-1>", "test/cart_test.dart"],
  ["documented/flutter-test-fail", [0, 1], "assertion", expect.stringContaining("Found 0 widgets"), "cart_test.dart"],
  ["recorded/zig-fail", [1, 2], "assertion", "expected 5, found -1", "src/cart.zig"],
  ["recorded/zig-test-fail", [1, 2], "assertion", "expected 5, found -1", "src/cart.zig"],
  ["recorded/sbt-fail", [2, 2], "assertion", "values are not the same => Obtained -1", "CartSuite.scala"],
  ["recorded/bazel-fail", [1, 1], "error", "expected 5, got -1", undefined],
])("%s gives its counts, and how and where its first test failed", (name, [passed, failed], cause, message, file) => {
  const { summaries, failures } = readOutput(otherOutput(name));
  expect(summaries.find((each) => each.failed)).toMatchObject({ passed, failed });
  expect(failures[0]).toMatchObject({ cause, message, ...(file && { file: expect.stringContaining(file) }) });
});

test.each([
  "checking sums\nAll 3 tests passed.",
  "3 passed; 0 skipped; 1 failed.",
  "error: 'make docs' failed: no such target",
  "Scanning 12 files\nNo issues found!",
  "failed to connect (3 retries)\n  trying the next host",
  "  Failed to warm the cache [12 ms]\n  going on without it",
])("a project's own %j is not taken for a tool's report", (text) => {
  expect(readOutput(text)).toMatchObject({ summaries: [], failures: [] });
});

test("a hook that checks the names of tests is no run of them", () => {
  const failed = (id) => readOutput(`a hook.......Failed\n- hook id: ${id}\n- exit code: 1\n`).summaries;
  expect([failed("name-tests-test"), failed("pytest")]).toMatchObject([[], [{ kind: "test", outcome: "failed" }]]);
});

test("no run that lacked nothing seems to lack something", () => {
  const obstacles = Object.values(otherOutputs).flatMap((each) =>
    each.flatMap(({ text }) => readOutput(text).obstacles),
  );
  expect(obstacles).toEqual([]);
});

test.each([
  ["recorded/tox-lint-fail", ["lint"]],
  ["recorded/nox-lint-fail", ["lint"]],
  ["recorded/nx-two-fail", ["test"]],
  ["recorded/dart-analyze-warn", ["lint"]],
  ["recorded/bazel-fail", ["test"]],
  ["recorded/pre-commit-mended", []],
])("%s shows only %j failing", (name, kinds) => {
  const failing = readOutput(otherOutput(name)).summaries.filter(({ outcome }) => outcome === "failed");
  expect([...new Set(failing.map(({ kind }) => kind))]).toEqual(kinds);
});
