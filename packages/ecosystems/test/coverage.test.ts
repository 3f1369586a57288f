import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { againstReplay, gapsOf, inFull, outdatedCopy } from "../src/coverage.ts";
import { widened } from "../src/index.ts";

const projectOf = (files) => ({
  paths: new Set(Object.keys(files)),
  read: async (path) => (typeof files[path] === "object" ? JSON.stringify(files[path]) : files[path]),
});
const runOf = (line, kind = "test", output = "") => ({ argv: line.split(" "), cwd: ".", kind, output });
const insteadOf = async (run, files, changed) =>
  (await gapsOf(run, projectOf(files), changed)).map(({ instead }) => `${instead.cwd}: ${instead.argv.join(" ")}`);

test.each([
  ['[package]\nname = "app"\n[workspace]', "cargo test", ["b: cargo test --offline"]],
  ['[package]\nname = "app"\n[workspace]', "cargo test --workspace", []],
  ['[package]\nname = "app"\n[workspace]', "make test", ["b: cargo test --offline"]],
  ['[workspace]\nmembers = ["a", "b"]', "cargo test", []],
  ['[workspace]\ndefault-members = ["a"]', "cargo nextest run", ["b: cargo test --offline"]],
  ['[workspace]\nexclude = ["b"]', "cargo test --all", ["b: cargo test --offline"]],
])("under %j, `%s` leaves %j", async (manifest, line, expected) => {
  const files = { "Cargo.toml": manifest, "b/Cargo.toml": '[package]\nname = "b"', Makefile: "test:\n\tcargo test\n" };
  expect(await insteadOf(runOf(line), files, ["b/src/lib.rs"])).toEqual(expected);
});

test("a module that only serves as a sample, or that the script enters, is no gap", async () => {
  const files = {
    "go.mod": "",
    "x/go.mod": "",
    "testdata/go.mod": "",
    Makefile: "test:\n\tgo test ./...\n\tcd x && go test ./...\n",
  };
  expect(await insteadOf(runOf("go test ./..."), files, ["x/a.go", "testdata/a.go"])).toEqual(["x: go test ./..."]);
  expect(await insteadOf(runOf("make test"), files, ["x/a.go"])).toEqual([]);
});

test.each([
  [{ files: [], references: [{}] }, "npx tsc --noEmit", [".: npx tsc -b tsconfig.json"]],
  [{ files: [], references: [{}] }, "npm run typecheck", [".: tsc -b tsconfig.json"]],
  [{ files: [], references: [{}] }, "tsc -b", []],
  [{ include: ["src/**/*"] }, "tsc", [".: tsc --noEmit -p web"]],
  [{ exclude: ["web"] }, "tsc", [".: tsc --noEmit -p web"]],
  [{ exclude: ["**/*.test.ts"] }, "tsc", []],
])("under %j, `%s` leaves %j", async (config, line, expected) => {
  const files = { "tsconfig.json": config, "web/tsconfig.json": {}, "package.json": { scripts: { typecheck: "tsc" } } };
  expect(await insteadOf(runOf(line, "typecheck"), files, ["web/a.ts"])).toEqual(expected);
});

test.each([
  [{}, "core/a.js", 1, { TURBO_FORCE: "true" }],
  [{ dependsOn: ["^build"] }, "core/a.js", 1, undefined],
  [{}, "app/a.js", 1, undefined],
  [{}, "core/a.js", 0, undefined],
])("Turbo's task %j, after an edit of %s, with %i cached", async (task, path, cached, expected) => {
  const project = projectOf({
    "package.json": { scripts: { test: "turbo run test" } },
    "turbo.json": { tasks: { test: task } },
    "core/package.json": { name: "core" },
    "app/package.json": { name: "app", dependencies: { core: "*" } },
  });
  const run = runOf("npm test", "test", `Cached:    ${cached} cached, 2 total`);
  expect(await againstReplay(run, project, [path])).toEqual(expected);
});

test.each([
  ["old", true],
  ["new", false],
])("an installed module that is %s", async (text, isOutdated) => {
  const files = { "src/shop/__init__.py": "", "src/shop/tax.py": "new" };
  const copy = ".venv/lib/python3.12/site-packages/shop/tax.py";
  const root = tempDir({ ...files, [copy]: text });
  expect(await outdatedCopy(root, projectOf(files), ["src/shop/tax.py"])).toBe(
    isOutdated ? join(root, copy) : undefined,
  );
});

test.each([
  ["tox --skip-pkg-install", "", "tox"],
  ["make test", "test:\n\tpytest\n", "make test -B"],
  ["make test", ".PHONY: lint test\ntest:\n\tpytest\n", "make test"],
])("`%s` in full, with %j", async (line, Makefile, expected) => {
  expect((await inFull(runOf(line), projectOf({ Makefile, "test/a.py": "" }))).argv.join(" ")).toBe(expected);
});

test.each([
  ["ctest --test-dir build -R smoke", "ctest --test-dir build"],
  ["pytest -q -k login tests/test_a.py", "pytest -q"],
  ["npx vitest run --project=web", "npx vitest run"],
  ["npm run test:unit", undefined],
])("`%s` without its filters", (line, expected) => {
  expect(widened(line.split(" "))?.join(" ")).toBe(expected);
});
