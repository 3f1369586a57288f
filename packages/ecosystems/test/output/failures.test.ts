import { describe, expect, test } from "vitest";
import { readOutput } from "../../src/output/read-output.ts";
import { sample } from "./samples.ts";

const failures = (text) => readOutput(text).failures;
const goFailure = (message) => failures(`--- FAIL: TestA (0.00s)\n    a_test.go:7: ${message}\nFAIL`)[0];

describe("failed tests", () => {
  const runners = "node-tap node-spec vitest jest mocha bun deno ava playwright pytest unittest cargo nextest";
  test.each([...runners.split(" "), "rspec", "minitest", "phpunit", "maven"])(
    "%s tells an assertion from an error",
    (tool) => {
      const found = failures(sample(`${tool}-fail`));
      expect(found.map(({ cause }) => cause).sort()).toEqual(["assertion", "error"]);
      const assertion = found.find(({ cause }) => cause === "assertion");
      expect(assertion?.name).toMatch(/subtracts/i);
      expect(assertion?.message).toMatch(/3.*4|4.*3/s);
    },
  );

  test.each(["go-fail", "go-verbose-fail", "go-json-fail", "gotestsum-fail"])("%s names the subtest only", (name) => {
    expect(failures(sample(name))).toMatchObject([
      { name: "TestMath/subtracts", file: "a_test.go", message: "got 3, want 4", cause: "assertion" },
    ]);
  });

  test("node:test's reporters agree", () => {
    const essence = (name) => failures(sample(name)).map(({ name, message }) => [name, message]);
    expect(essence("node-spec-fail")).toEqual(essence("node-tap-fail"));
  });

  test("Node 26 tells namesakes in two packages of a workspace apart", () => {
    const files = failures(sample("node-26-workspaces")).map(({ file }) => file);
    expect(files).toEqual(["/demo/packages/a/a.test.js", "/demo/packages/b/a.test.js"]);
  });

  test.each(["node-tap", "node-spec", "vitest", "jest", "mocha", "bun", "ava", "pytest", "rspec"])(
    "%s explains a file that did not load",
    (tool) => {
      const expected = { cause: "error", message: expect.stringContaining("gone") };
      expect(failures(sample(`${tool}-error`))).toMatchObject([expected]);
    },
  );

  test("a panic is a crash", () => expect(failures(sample("go-panic"))).toMatchObject([{ cause: "crash" }]));

  test.each([
    ["Add() = 3, want 4", "assertion"],
    ["open store: bad handle", "error"],
    ["Open() error = bad handle, want nil", "error"],
    ["failed to start: expected a port", "error"],
    ["expected the sync to succeed, got: EOF", "error"],
    ["server never came up", "error"],
    ["timed out waiting for the server", "timeout"],
  ])("Go's %j is %s", (message, cause) => expect(goFailure(message)?.cause).toBe(cause));

  test("a SyntaxError from parsing JSON is not a compile error", () => {
    const causeFor = (error) => failures(sample("jest-fail").replace("TypeError: boom", error))[1]?.cause;
    expect(causeFor("SyntaxError: Unexpected token '<', \"<html>\" is not valid JSON")).toBe("error");
    expect(causeFor("SyntaxError: Unexpected token '}'")).toBe("compile");
  });
});

test.each([
  ["tsc-fail", "a.ts TS2322"],
  ["tsc-pretty-fail", "a.ts TS2322"],
  ["mypy-fail", "bad.py assignment"],
  ["pyright-fail", "/demo/bad.py reportAssignmentType"],
  ["eslint-fail", "/demo/bad.js no-debugger"],
  ["biome-fail", "bad.js lint/suspicious/noDebugger"],
  ["ruff-fail", "bad.py I001"],
  ["prettier-fail", "bad.js prettier"],
  ["golangci-fail", "vet/a.go govet"],
  ["go-vet-fail", "vet/a.go"],
  ["go-build-fail", "error/a.go"],
  ["clippy-fail", "src/lib.rs needless_return"],
  ["cargo-error", "tests/error.rs E0308"],
  ["dotnet-build-fail", "/demo/A.cs CS0029"],
  ["vite-fail", "/demo/m.js"],
  ["next-fail", "./pages/index.js"],
])("%s is named by file and rule", (tool, name) => {
  expect(failures(sample(tool))[0]).toMatchObject({ name, cause: "compile" });
});

describe("two runs of a failure", () => {
  test.each([
    ["open /tmp/TestA123/001/a.json", "open /tmp/TestA987/001/a.json"],
    ["in /private/var/folders/2y/ab/T/x1", "in /private/var/folders/2y/ab/T/y2"],
    ["GET http://127.0.0.1:40123/a", "GET http://127.0.0.1:51234/a"],
    ["node 0xc000012345", "node 0xc000a98760"],
    ["gave up after 1.52s", "gave up after 1.61s"],
    ["at 2026-01-02T10:11:12.345Z", "at 2026-01-02T10:11:19.001Z"],
    ["see store.go:12:3", "see store.go:40:3"],
  ])("%s equals %s", (first, second) => expect(goFailure(first)).toEqual(goFailure(second)));

  test.each([
    ["got 3, want 4", "got 5, want 4"],
    ["got 0xff0000", "got 0x00ff00"],
    ["got 5s", "got 6s"],
    ["got 2026-01-02T00:00:00Z", "got 2026-01-03T00:00:00Z"],
    ["open /tmp/x/a.json", "open /tmp/x/b.json"],
    [`got ${"x".repeat(600)}1`, `got ${"x".repeat(600)}2`],
  ])("%# keeps different values apart", (first, second) => expect(goFailure(first)).not.toEqual(goFailure(second)));
});

test("a count too large to be exact is no summary", () => {
  expect(readOutput(`\n  ${"9".repeat(20)} passing (1s)\n`).summaries).toEqual([]);
  expect(readOutput("\n  9 passing (1s)\n").summaries).toMatchObject([{ passed: 9 }]);
});
