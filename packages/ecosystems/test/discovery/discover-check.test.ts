import { describe, expect, test } from "vitest";
import { discoverCheck } from "../../src/discovery/discover-check.ts";
import { projectOf as project } from "../../src/testing.ts";

const command = async (kind, files, folder = ".") =>
  (await discoverCheck(kind, project(files), folder))?.argv.join(" ");
const scripts = (scripts) => ({ "package.json": { scripts } });
const vitest = scripts({ test: "vitest run" });

describe("package.json", () => {
  test.each([
    ["npm", {}],
    ["pnpm", { "pnpm-lock.yaml": "" }],
    ["yarn", { "yarn.lock": "" }],
    ["bun", { "bun.lock": "" }],
    ["yarn", { "package.json": { packageManager: "yarn@4.1.0" }, "package-lock.json": "" }],
    ["npm", { "package.json": { packageManager: "./evil@1" } }],
  ])("a workspace package runs with the root's %s", async (manager, root) => {
    const files = project({ ...root, "apps/web/package.json": vitest["package.json"] });
    expect(await discoverCheck("test", files, "apps/web/src")).toEqual({
      type: "command",
      kind: "test",
      argv: [manager, "run", "test"],
      cwd: "apps/web",
      foundIn: "manifest",
    });
  });

  test("a package without the script falls back to the root", async () => {
    const check = await discoverCheck("test", project({ ...vitest, "a/package.json": {} }), "a");
    expect(check?.cwd).toBe(".");
  });

  test.each([
    ["test", { test: 'echo "Error: no test specified" && exit 1' }],
    ["test", { test: "jest --watchAll" }],
    ["test", { test: "jest -u" }],
    ["test", { test: "ng test" }],
    ["lint", { lint: "eslint . --fix" }],
    ["lint", { lint: "run-s lint:*", "lint:style": "prettier --write ." }],
    ["build", { build: "tsc -w" }],
    ["typecheck", { types: "wrangler types" }],
    ["build", { build: "vite build", postbuild: "gh-pages -d dist" }],
    ["build", { build: "vite build && npm run ship", ship: "wrangler deploy" }],
  ])("never %s by %j", async (kind, defined) => expect(await command(kind, scripts(defined))).toBeUndefined());

  test.each([
    ["test", { test: "jest --watchAll=false" }, "test"],
    ["test", { test: "jest --watch", "test:ci": "jest -w 2" }, "test:ci"],
    ["test", { test: "npm run test" }, "test"],
    ["typecheck", { "check-types": "tsc" }, "check-types"],
    ["typecheck", { types: "tsc --noEmit" }, "types"],
  ])("%s by %j", async (kind, defined, name) => expect(await command(kind, scripts(defined))).toBe(`npm run ${name}`));

  test("plain tsc only where it checks the project", async () => {
    const manifest = { "package.json": { devDependencies: { typescript: "6" } } };
    expect(await command("typecheck", { ...manifest, "tsconfig.json": {} })).toBe("tsc --noEmit");
    expect(await command("typecheck", { ...manifest, "tsconfig.json": { references: [] } })).toBeUndefined();
  });
});

test.each([
  ["test", { "pytest.ini": "" }, "pytest"],
  ["test", { "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, "uv run --no-sync --offline pytest"],
  ["test", { "pyproject.toml": "", "poetry.lock": "", "tests/test_a.py": "" }, "poetry run pytest"],
  ["test", { "requirements.txt": "django", "manage.py": "", "app/test_a.py": "" }, undefined],
  ["test", { "pyproject.toml": "" }, undefined],
  ["typecheck", { "pyproject.toml": "[tool.mypy]\nstrict = true", "src/a.py": "" }, "mypy src"],
  ["typecheck", { "mypy.ini": "[mypy]\nfiles = lib" }, "mypy"],
  ["typecheck", { "pyrightconfig.json": {} }, "pyright"],
  ["lint", { "pyproject.toml": "[tool.ruff.lint]" }, "ruff check --no-fix"],
  ["lint", { "pyproject.toml": "" }, undefined],
  ["test", { "go.mod": "" }, "go test ./..."],
  ["lint", { "go.mod": "" }, "go vet ./..."],
  ["lint", { "go.mod": "", ".golangci.yml": "" }, "golangci-lint run ./..."],
  ["typecheck", { "Cargo.toml": "" }, "cargo check --offline"],
  ["test", { "go.mod": "", Makefile: "test:\n\tgo test -tags unit ./..." }, "make test"],
  ["lint", { "go.mod": "", Makefile: "lint: fmt\n\tgo vet ./...\nfmt:\n\tgofmt -w ." }, "go vet ./..."],
  ["test", { "pytest.ini": "", Makefile: "test: deps\n\tpytest\ndeps:\n\tuv pip install -e ." }, "pytest"],
  ["test", { Makefile: "test:\n\tpip install -r requirements.txt\n\t./check" }, "make test"],
  ["test", { justfile: "test *args:\n  pytest {{args}}" }, "just test"],
  ["test", { justfile: "test name:\n  pytest {{name}}" }, undefined],
  ["test", { "mise.toml": '[tasks]\ntest = "pytest"' }, "mise run test"],
  ["lint", { "mise-tasks/lint/_default": "#!/bin/sh\nshellcheck *.sh" }, "mise run lint"],
  ["test", { ...vitest, "Cargo.toml": "" }, undefined],
])("%s in %j", async (kind, files, expected) => expect(await command(kind, files)).toBe(expected));

test("a folder is not checked by another language's tools above it", async () => {
  expect(await command("test", { ...vitest, "api/pyproject.toml": "" }, "api")).toBeUndefined();
});

test.each(["..", "../other", "/etc"])("%s is outside the project", async (folder) => {
  expect(await command("test", vitest, folder)).toBeUndefined();
});

test.each(["", "{", "null", "[tasks", '{"scripts":{"test":7}}', "tasks = 3", "\0:\n\t"])(
  "malformed manifests holding %j give nothing",
  async (text) => {
    const names = ["package.json", "mise.toml", "pyproject.toml", "Makefile", "justfile"];
    expect(await command("test", Object.fromEntries(names.map((name) => [name, text])))).toBeUndefined();
  },
);
