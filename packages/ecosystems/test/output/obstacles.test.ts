import { expect, test } from "vitest";
import { readOutput } from "../../src/output/read-output.ts";
import { sample } from "./samples.ts";

const kinds = (text) => readOutput(text).obstacles.map(({ kind }) => kind);

test.each([
  ["network", "Error: getaddrinfo EAI_AGAIN api.example.com"],
  ["network", "TypeError: fetch failed"],
  ["service", "Error: connect ECONNREFUSED 127.0.0.1:5432"],
  ["service", "Cannot connect to the Docker daemon at unix:///var/run/docker.sock."],
  ["permission", "Error: listen EPERM: operation not permitted 0.0.0.0"],
  ["permission", "OSError: [Errno 30] Read-only file system: '/data'"],
  ["tool", "sh: 1: vitest: not found"],
  ["tool", "browserType.launch: Executable doesn't exist at /cache/chromium/chrome"],
  ["tool", "go: download go1.99.0 for linux/amd64: toolchain not available"],
  ["dependency", "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod' imported from /demo/a.js"],
  ["dependency", "a.ts(1,20): error TS2307: Cannot find module '@scope/lib' or its corresponding type declarations."],
  ["dependency", "Error: Cannot find module '../dist/index.js'"],
  ["dependency", "E   ModuleNotFoundError: No module named 'requests'"],
  ["variable", "Error: DATABASE_URL is not set"],
  ["variable", "E   KeyError: 'STRIPE_KEY'"],
  ["variable", "Error: ENOENT: no such file or directory, open '/demo/.env'"],
  ["variable", "12|   expect(process.env.REGION).toBeDefined();"],
  ["file", "fatal: not a git repository (or any of the parent directories): .git"],
  ["resource", "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"],
  ["resource", "Killed"],
  ["resource", "OSError: out of pty devices"],
  ["resource", "OSError: AF_UNIX path too long"],
  ["resource", "==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 (15392894357504) bytes"],
  ["tool", "You have not agreed to the Xcode license agreements."],
  ["resource", "test.sh: 0: Cannot fork"],
  ["resource", "RuntimeError: can't start new thread"],
  ["resource", "Error: database or disk is full"],
  ["usage", 'npm error Missing script: "test"'],
  ["usage", "usage: mypy [-h] [-v] [-V] [more options; see below]"],
  ["network", "hint: Packages were unavailable because the network was disabled."],
  ["usage", "pytest: error: unrecognized arguments: --cov"],
])("%s: %s", (kind, line) => {
  expect(readOutput(`web:test: ${line}`).obstacles).toEqual([{ kind, line }]);
});

test.each([
  "Error: Cannot find module './helper.js'",
  "a.ts(1,20): error TS2307: Cannot find module '../helper' or its corresponding type declarations.",
  "a.ts(4,7): error TS2741: Property 'token' is missing in type '{}'.",
  "  ✔ retries on ECONNREFUSED (1.2ms)",
  "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace",
  "Error: Environment variables are read-only in a worker",
  "not ok 3 - reports permission denied",
  '     12|   expect(error.code).toBe("ENOENT");',
  "TypeError: Cannot read properties of undefined (reading 'env')",
])("no obstacle: %s", (line) => expect(kinds(line)).toEqual([]));

test("a Go test's log counts unless the test passed", () => {
  expect(kinds(sample("go-verbose-pass"))).toEqual([]);
  expect(kinds(sample("go-verbose-pass").replaceAll("--- PASS", "--- FAIL"))).toEqual(["service"]);
});

test("a vitest test's log counts unless the test passed", () => {
  const logOf = (name) => `stderr | fail.test.mjs > math > ${name}\nconnect ECONNREFUSED\n\n`;
  expect(kinds(logOf("adds") + sample("vitest-fail"))).toEqual([]);
  expect(kinds(logOf("throws") + sample("vitest-fail"))).toEqual(["service"]);
  expect(kinds(logOf("adds"))).toEqual(["service"]);
});

test("a jest file's log counts unless the file passed", () => {
  const log = "a.test.js\n  ● Console\n\n    console.error\n      connect ECONNREFUSED\n";
  expect(kinds(`PASS ${log}`)).toEqual([]);
  expect(kinds(`FAIL ${log}`)).toEqual(["service"]);
});

test("a flood of one kind does not hide another", () => {
  const flood = Array.from({ length: 100 }, (_, port) => `connect ECONNREFUSED 10.0.0.1:${port}`);
  expect(kinds([...flood, "Killed"].join("\n"))).toEqual([...Array(5).fill("service"), "resource"]);
});

test("the source that pytest quotes counts only where it reads a variable", () => {
  const failing = (line, error = "assert 1 == 2") =>
    `____ test_a ____\n\n    def test_a():\n        ${line}\n>       assert a() == 2\nE       ${error}\n`;
  expect(kinds(failing("with pytest.raises(ConnectionError):"))).toEqual([]);
  expect(kinds(failing("with mock.patch.dict(os.environ, {}):"))).toEqual([]);
  expect(kinds(failing('os.environ["region"] = "eu"'))).toEqual([]);
  expect(kinds(failing('region = os.environ["region"]'))).toEqual(["variable"]);
  expect(kinds(failing("pass", "ConnectionError: refused"))).toEqual(["service"]);
});

test("a usage error that a tested program prints is no obstacle", () => {
  const complaint = "Error: unknown flag: --localroot\n";
  expect(kinds(complaint)).toEqual(["usage"]);
  expect(kinds(`${complaint}--- FAIL: TestA (0.00s)\n    a_test.go:9: got 1, want 2\nFAIL\nFAIL\tapp\t0.1s\n`)).toEqual(
    [],
  );
});

test("what Apple's tools say about their own cache is no obstacle", () => {
  const line = "git: error: couldn't create cache file '/tmp/xcrun_db-a1' (errno=Operation not permitted)";
  expect(kinds(line)).toEqual([]);
});

test.each([
  ["Fresh pkg-config v0.3.33", []],
  ["Package gtk4 was not found in the pkg-config search path.", ["dependency"]],
])("%j shows the lacks %j", (line, kinds) => {
  expect(readOutput(line).obstacles.map(({ kind }) => kind)).toEqual(kinds);
});
