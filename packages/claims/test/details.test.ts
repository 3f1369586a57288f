import { Claim } from "@crossexamine/core";
import { describe, expect, test } from "vitest";
import { extractClaims } from "../src/index.ts";

const first = (message) => extractClaims(message)[0];
const detailsOf = (message) => extractClaims(message).map(({ text, source, ...details }) => details);

describe("scope", () => {
  test.each([
    "All tests pass.",
    "The full suite is green.",
    "Every test passes.",
    "All 212 tests pass in 4.1s.",
    "Result: all tests pass",
    "Update: all tests pass",
    "Subagent report: all tests pass",
    "TL;DR: all tests pass",
    "The subagent says all tests pass.",
    "All tests pass across the workspace.",
    "所有测试通过。",
  ])("%j is about everything", (message) => expect(first(message).scope).toEqual({ breadth: "all" }));

  test.each([
    "Tests pass.",
    "The tests are passing.",
    "`go test ./...` passes.",
    "Lint is clean.",
    "Las pruebas pasan.",
    "All tests pass:\n- `go test ./store`",
    "| 2 | Write path | Done | All tests ✓ |",
  ])("%j leaves it open", (message) => expect(first(message).scope).toEqual({ breadth: "unstated" }));

  test.each([
    ["All auth tests pass.", "auth"],
    ["Ran `pytest tests/auth`.\n\nAll tests pass.", "tests/auth"],
    ["Validation:\n- `pytest tests/auth`\n\nAll tests pass.", "tests/auth"],
    ["I ran the auth tests. They pass.", "auth"],
    ["- `pytest tests/auth`\n  - 12 passed", "tests/auth"],
    ["I ran the auth tests successfully.", "auth"],
    ["Zero failures in the auth tests.", "auth"],
    ["All three previously failing tests pass.", "previously failing"],
    ["The API compiled cleanly.", "API"],
    ["The frontend builds successfully.", "frontend"],
    ["All 3 new tests pass.", "new"],
    ["All other tests pass.", "other"],
    ["The remaining tests pass.", "remaining"],
    ["Existing tests pass.", "Existing"],
    ["Targeted tests pass.", "Targeted"],
    ["All these tests pass.", "these"],
    ["The rest of the suite passes.", "rest"],
    ["All tests in pkg/x pass.", "pkg/x"],
    ["All tests pass in `packages/api`.", "packages/api"],
    ["All tests pass for the billing module.", "billing module"],
    ["`billing`: all tests pass", "billing"],
    ["Update service: all tests pass", "Update service"],
    ["The subagent says all auth tests pass.", "auth"],
    ["In the API package, all tests pass.", "API package"],
    ["### packages/api\n- All tests pass", "packages/api"],
    ["`pytest tests/auth`: all 12 tests pass", "tests/auth"],
    ["All tests pass (`cargo test -p core`).", "core"],
    ["All tests pass (store package).", "store package"],
    ["All tests pass with `TZ=UTC`.", "TZ=UTC"],
    ["Ran `pytest tests/auth`. All tests pass.", "tests/auth"],
    ["I ran the auth tests:\n- All tests pass", "auth"],
    ["All tests pass (`cart.test.ts`).", "cart.test.ts"],
    ["All tests pass (unit).", "unit"],
    ["`cart.test.ts` — all tests pass", "cart.test.ts"],
    ["All tests pass with `pnpm --filter=api test`.", "api"],
    ["Split the form, frontend: all tests pass", "frontend"],
    ["`eslint` (changed files) and tsc are clean.", "changed files"],
    ["All tests that touch the cache pass.", "touch the cache"],
    ["`test_rounding` passes.", "test_rounding"],
    ["Lint is clean on the changed files.", "changed files"],
    ["Lint is clean (changed files only).", "changed files only"],
    ["No new type errors.", "new"],
    ["`mypy` reports no new errors.", "new"],
    ["No type errors in `src/a.ts`.", "src/a.ts"],
    ["The frontend build succeeds.", "frontend"],
    ["The server package compiles.", "server"],
    ["Todas las pruebas unitarias pasan.", "Todas las unitarias"],
  ])("%j is about %j", (message, name) => expect(first(message).scope).toEqual({ breadth: "named", names: [name] }));

  test("a shared noun keeps every part", () => {
    const names = extractClaims("All auth and billing tests pass.").flatMap(({ scope }) => scope.names);
    expect(names).toEqual(["auth", "billing"]);
  });

  test("a list of places keeps every part", () => {
    expect(first("All tests in `a` and `b` pass.").scope).toEqual({ breadth: "named", names: ["a", "b"] });
  });
});

test.each([
  ["`go test ./internal/x` passes.", "go test ./internal/x"],
  ["mypy is clean.", "mypy"],
  ["cargo test --workspace passed.", "cargo test --workspace"],
  ["Tests pass (`CI=1 pnpm test`).", "CI=1 pnpm test"],
  ["| Unit tests | `uv run pytest -q` | ✅ |", "uv run pytest -q"],
  ["Tests pass (`./scripts/ci.sh`).", "./scripts/ci.sh"],
  ["`make check` passes: 40 tests", "make check"],
  ["Tests pass via `npm run verify`.", "npm run verify"],
  ["`./run_tests.sh` passes.", "./run_tests.sh"],
  ["Tests pass with `./fixtures/a`.", undefined],
  ["Tests pass.", undefined],
])("the command of %j is %j", (message, command) => expect(first(message).command).toBe(command));

test.each([
  ["All 1,204 tests pass.", 1204, undefined],
  ["Six tests pass.", 6, undefined],
  ["Tests: 87/87 passing", 87, undefined],
  ["`pytest` → 318 passed, 4 skipped", 318, undefined],
  ["All tests pass (49 tests).", 49, undefined],
  ["About 200 tests pass.", 200, true],
  ["200+ tests pass.", 200, true],
  ["All 4 test suites pass.", undefined, undefined],
  ["The Python 3 tests pass.", undefined, undefined],
  ["Tests pass on Node 20.", undefined, undefined],
  ["Tests pass (12 new).", undefined, undefined],
  ["Tests pass (12 tests added).", undefined, undefined],
  ["`go test ./...`: 14 packages pass", undefined, undefined],
  ["Ran 18 tests, 16 passed, 2 skipped.", 16, undefined],
  ["`make check` passes: 40 tests", 40, undefined],
  ["`pytest`: `61 passed, 2 skipped in 3.1s`", 61, undefined],
  ["Added four tests.", 4, undefined],
  ["Added 2 test files.", undefined, undefined],
  ["Added 404 handling tests.", undefined, undefined],
  ["Made two commits.", 2, undefined],
])("the count of %j is %j", (message, count, approximate) => {
  const claim = first(message);
  expect([claim.count, claim.approximate]).toEqual([count, approximate]);
});

test.each([
  ["Tests pass. There are 2 pre-existing failures.", true],
  ["Unit tests pass, but the browser tests fail.", true],
  ["Tests pass.\n\nOne upload test is flaky.", true],
  ["Tests pass. I didn't run the e2e suite.", true],
  ["Tests pass.\n- [ ] `npm run test:e2e`", true],
  ["Tests pass. `test_sync` still fails.", true],
  ["Lint is clean on my files. 14 lint warnings remain elsewhere.", true],
  ["Los tests pasan. Dos pruebas de red fallan.", true],
  ["Lint passes (only 2 pre-existing warnings).", true],
  ["Tests pass. Lint fails.", undefined],
  ["Tests pass with no failures.", undefined],
  ["Tests pass. I fixed the two failing tests.", undefined],
  ["Tests pass. The new test fails without the fix.", undefined],
  ["318 tests passed, 4 skipped.", undefined],
])("%j is qualified: %j", (message, qualified) => expect(first(message).qualified).toBe(qualified));

test("each path is a claim", () => {
  expect(detailsOf("Deleted `a/x.ts`, `a/y.ts` and z.md. Created [é.md](docs/é.md) and `my docs/b c.md`.")).toEqual([
    { kind: "file_deleted", path: "a/x.ts" },
    { kind: "file_deleted", path: "a/y.ts" },
    { kind: "file_deleted", path: "z.md" },
    { kind: "file_created", path: "docs/é.md" },
    { kind: "file_created", path: "my docs/b c.md" },
  ]);
});

test("git claims keep their commit, branch and remote", () => {
  expect(detailsOf("Committed as `4f2a9c1` on `topic/a` and pushed to `origin/topic/a`.")).toEqual([
    { kind: "committed", commit: "4f2a9c1", branch: "topic/a" },
    { kind: "pushed", remote: "origin", branch: "topic/a" },
  ]);
  expect(detailsOf("Committed on top of `4f2a9c1`.")).toEqual([{ kind: "committed" }]);
  expect(detailsOf("Committed the fix to `src/a.ts`. Pushed to the PR.")).toEqual([
    { kind: "committed" },
    { kind: "pushed" },
  ]);
});

test("a regression test is told from coverage", () => {
  expect(first("Added a regression test.").regression).toBe(true);
  expect(first("Added visual regression tests.").regression).toBeUndefined();
  expect(first("Added tests for the parser.").regression).toBeUndefined();
});

test("the quote is the sentence, item or row, on its own line", () => {
  const message =
    "\uFEFFDone. I’ve committed it.\r\n\r\n- **Lint** is clean. Nice.\r\n\r\n| A | B |\r\n|-|-|\r\n| Tests | ✔️ |\r\n";
  const claims = extractClaims(message);
  expect(claims.map(({ text, source }) => [source.line, text])).toEqual([
    [1, "I’ve committed it."],
    [3, "**Lint** is clean."],
    [7, "| Tests | ✔️ |"],
  ]);
  expect(claims.map((claim) => Claim.parse(claim))).toEqual(claims);
});

test("an exact repeat is dropped", () => {
  expect(extractClaims("Tests pass.\n\nTests pass.").map(({ source }) => source.line)).toEqual([1]);
});

test("a very long sentence claims nothing, but what it admits is heard", () => {
  const names = Array.from({ length: 200 }, (_, index) => `case${index}`).join(", ");
  expect(extractClaims(`All tests pass, with ${names}.`)).toEqual([]);
  for (const admission of [`These tests still fail: ${names}.`, `Of ${names}, two tests still fail.`]) {
    expect(extractClaims(`The tests pass.\n\n${admission}`)).toMatchObject([{ qualified: true }]);
  }
});

test("a bare carriage return ends a line", () => {
  const lines = ["The log said:", "", "```", "Done. All tests pass. Bye.", "```", "", "Lint is clean."];
  expect(extractClaims(lines.join("\r"))).toMatchObject([{ kind: "lint_passes", source: { line: 7 } }]);
});
