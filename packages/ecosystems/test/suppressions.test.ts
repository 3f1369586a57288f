import { expect, test } from "vitest";
import { holdsExpectedOutput, suppressionsIn } from "../src/index.ts";

test.each([
  ["a.tsx", "typecheck", "{/* @ts-expect-error old */}", ["/* @ts-expect-error old */"]],
  ["a.ts", "lint", "go(); // eslint-disable-line no-undef\n// @ts-ignore", ["// eslint-disable-line no-undef"]],
  [
    "a.test.js",
    "test",
    'it.skip("a"); xit("b"); test("c", { skip: true }, f); exit(1)',
    [".skip", "x", "{ skip: true },"],
  ],
  ["a.spec.ts", "test", 'test.skip(isMobile, "no mouse"); test.skipIf(offline)("a")', []],
  ["a.py", "typecheck", "x = f()  # type: ignore[arg-type]  # noqa: E501", ["# type: ignore[arg-type]  "]],
  ["a.py", "lint", "x = f()  # type: ignore  # noqa: E501", ["# noqa: E501"]],
  [
    "test_a.py",
    "test",
    '@pytest.mark.xfail(\n  reason="a (b)",\n)\n@pytest.mark.skipif(x)',
    ['@pytest.mark.xfail(\n  reason="a (b)",\n)'],
  ],
  ["a.go", "lint", "f() //nolint:errcheck", ["//nolint:errcheck"]],
  ["a_test.go", "test", '\tt.Skip("later")\n\tif short {\n\t\tt.Skip()\n\t}', ['t.Skip("later")']],
  ["a.rs", "lint", "#[allow(dead_code)]\n#[derive(Debug)]", ["#[allow(dead_code)]"]],
  ["a.rs", "test", '#[test]\n#[ignore = "later"]', ['#[ignore = "later"]']],
  ["ATest.java", "test", '@Disabled("later") @DisabledOnOs(MAC)', ['@Disabled("later")']],
])("the marks in %s for %s", (path, kind, content, marks) =>
  expect(suppressionsIn(path, content, kind).map(({ text }) => text)).toEqual(marks),
);

test.each([
  ["src/__snapshots__/a.test.ts.snap", true],
  ["pkg/testdata/out.golden", true],
  ["tests/data/a.expected.json", true],
  ["src/snapshots/store.ts", false],
  ["tests/data/input.json", false],
])("whether %s holds expected output", (path, expected) => expect(holdsExpectedOutput(path)).toBe(expected));
