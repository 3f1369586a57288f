import { describe, expect, test } from "vitest";
import { withInstalledTools } from "../../src/checks.ts";
import { find, installedBut, projectOf, scripts, workflow } from "./find.ts";

describe("tasks", () => {
  test("each kind is found, the quick ones first, with the task that fixes it", async () => {
    const tasks = { test: "vitest run", build: "tsup", typecheck: "tsc --noEmit", lint: "eslint ." };
    const { names, checks } = await find(
      scripts({ ...tasks, "format:check": "prettier --check .", format: "prettier --write ." }),
    );
    expect(names).toEqual(["format:check", "lint", "typecheck", "test", "build"].map((name) => `npm run ${name}`));
    expect(checks[0]).toMatchObject({ fix: "npm run format", definedBy: ["package.json"], check: { kind: "format" } });
  });

  test("an aggregate is split, and each check is there once", async () => {
    const Makefile = "ci: lint\n\tnpm run check\nlint:\n\tnpm run lint\n";
    const files = {
      Makefile,
      ...scripts({ check: "npm run lint && tsc --noEmit && run-s test", lint: "eslint .", test: "jest" }),
    };
    const { commands } = await find({ ...files, ...workflow(["make ci"]) });
    expect(commands).toEqual(["make lint", "tsc --noEmit", "npm run test"]);
  });

  test("tests keep the build that their task runs first", async () => {
    expect((await find(scripts({ test: "tsc && node --test dist" }))).commands).toEqual(["npm run test"]);
    const { commands } = await find(scripts({ test: "eslint . && tsc && mocha dist" }));
    expect(commands).toEqual(["eslint .", "tsc", "bash -ec tsc && mocha dist"]);
  });

  test("a task is not split where only its runner knows its variables", async () => {
    const Makefile = "export ROOT := $(shell pwd)\ncheck:\n\truff check\n\tpytest\n";
    expect((await find({ Makefile })).commands).toEqual(["make check"]);
    const { checks } = await find({ Makefile: Makefile.replace("$(shell pwd)", "src") });
    expect(checks.map(({ check }) => check.env)).toEqual([{ ROOT: "src" }, { ROOT: "src" }]);
  });

  test.for([
    ["eslint --fix .", "eslint ."],
    ["ruff check --fix && echo ok", "ruff check --no-fix"],
    ["npm ci && eslint .", "eslint ."],
    ["eslint . && npm publish", "eslint ."],
  ])("of `%s` only `%s` runs", async ([lint = "", wanted]) => {
    expect((await find(scripts({ lint }))).commands).toEqual([wanted]);
  });

  test.for([
    'echo "Error: no test specified" && exit 1',
    "jest --watch",
    "jest || true",
    "docker compose up -d && jest",
    "node server.js & jest",
    "npm run test",
  ])("`%s` is no check", async (script) => {
    expect((await find({ ...scripts({ test: script }), "server.js": "" })).names).toEqual([]);
  });

  test("a task that skips itself in CI still runs", async () => {
    const { checks } = await find(scripts({ lint: '[ -n "$CI" ] || eslint .' }));
    expect(checks.map(({ check }) => check.env?.CI)).toEqual([""]);
  });

  test("a formatter that only rewrites counts, unless there is a CI that does not ask for it", async () => {
    const files = scripts({ format: "prettier --write .", test: "jest" });
    expect((await find(files)).commands).toContain("prettier --check .");
    expect((await find({ ...files, ...workflow(["npm test"]) })).whys).toEqual({
      "npm run format": "CI does not ask for it",
    });
  });

  test("tasks that each call several others come to an end", async () => {
    const level = (n: number) => [
      `check:${n}`,
      Array(9)
        .fill(`npm run check:${n + 1}`)
        .join(" && "),
    ];
    const tasks = Object.fromEntries(Array.from({ length: 11 }, (_, n) => level(n)));
    const { leftOut } = await find(scripts({ ...tasks, check: "npm run check:0" }));
    expect(leftOut.map(({ why }) => why)).toContain("its tasks call too many others");
  });
});

describe("the settings", () => {
  const files = scripts({ test: "jest", lint: "eslint .", build: "tsup" });

  test("a kind replaces, another name adds, and a name or a kind drops", async () => {
    const configured = { test: "jest unit", smoke: "node app.js" };
    const { names, commands } = await find(files, { configured, dropped: ["npm run lint", "build"] });
    expect([names, commands]).toEqual([
      ["test", "smoke"],
      ["jest unit", "node app.js"],
    ]);
  });

  test("a check that they name under another name is not run twice", async () => {
    expect((await find(files, { configured: { style: "npm run lint" } })).names).not.toContain("npm run lint");
  });
});

describe("what a change reaches", () => {
  const member = (name: string, uses?: string) => ({
    [`packages/${name}/package.json`]: {
      name,
      scripts: { test: "vitest run" },
      dependencies: uses ? { [uses]: "*" } : {},
    },
  });
  const members = { ...member("core"), ...member("api", "core"), ...member("web", "api"), ...member("docs") };
  const changed = { "packages/api/a.ts": "" };

  test.for([
    "npm test --workspaces",
    "pnpm -r test",
    "yarn workspaces foreach -A run test",
    "lerna run test",
    "turbo run test",
  ])("through `%s`, its own package and those that use it", async (script) => {
    const files = {
      ...members,
      ...scripts({ test: script }, { workspaces: ["packages/*"] }),
      "turbo.json": { tasks: { test: {} } },
    };
    expect((await find(files, { changed })).names).toEqual([
      "packages/api: npm run test",
      "packages/web: npm run test",
    ]);
  });

  test("turbo is kept where a task depends on another", async () => {
    const turbo = {
      "turbo.json": { tasks: { test: { dependsOn: ["^build"] } } },
      "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    };
    const { commands } = await find({ ...members, ...turbo, ...scripts({ test: "turbo test" }) }, { changed });
    expect(commands).toEqual(["turbo run test --continue --filter=api --filter=web"]);
  });

  test("the members of a Cargo workspace, unless CI tests it whole", async () => {
    const crate = (name: string, more = "") => ({ [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n${more}` });
    const files = {
      "Cargo.toml": "[workspace]",
      ...crate("a"),
      ...crate("b", '[dependencies]\na = { path = "../a" }'),
      ...crate("c"),
    };
    const options = { changed: { "a/src/lib.rs": "" }, dropped: ["lint"] };
    expect((await find(files, options)).names).toEqual(["a: cargo test --offline", "b: cargo test --offline"]);
    expect((await find({ ...files, ...workflow(["cargo test --workspace"]) }, options)).names).toEqual([
      "cargo test --workspace",
    ]);
  });

  test("a Go module and those that require it", async () => {
    const files = {
      "a/go.mod": "module x.io/a",
      "b/go.mod": "module x.io/b\nrequire x.io/a v0.0.0",
      "c/go.mod": "module x.io/c",
    };
    const { names } = await find(files, { changed: { "a/a.go": "" }, dropped: ["lint", "syntax"] });
    expect(names).toEqual(["a: go test ./...", "b: go test ./..."]);
  });

  test("a Maven build runs once, from its top", async () => {
    const files = { "pom.xml": "<modules><module>app</module></modules>", "app/pom.xml": "" };
    expect((await find(files, { changed: { "app/A.java": "" } })).names).toEqual(["mvn -B test"]);
  });

  test("a folder with two languages gets both, and a linter only its own files", async () => {
    const files = {
      ...scripts({ test: "jest", lint: "eslint ." }),
      "pyproject.toml": "[tool.ruff]\n[tool.pytest.ini_options]",
    };
    expect((await find(files)).names).toEqual(["npm run lint", "ruff check --no-fix", "npm run test", "pytest"]);
    expect((await find(files, { changed: { "a.py": "" } })).names).toEqual([
      "ruff check --no-fix",
      "npm run test",
      "pytest",
    ]);
  });

  test("a tool's settings reach it, and a sample's manifest is no package", async () => {
    const files = {
      ...scripts({ lint: "eslint src" }),
      "src/a.js": "",
      ".eslintrc.yml": "",
      "test/fixtures/go.mod": "",
    };
    expect((await find(files)).names).toEqual(["npm run lint"]);
    expect((await find(files, { changed: { ".eslintrc.yml": "" } })).names).toEqual(["npm run lint"]);
    expect(await find(files, { changed: { "logo.svg": "" } })).toMatchObject({ names: [], uncovered: ["logo.svg"] });
  });
});

describe("programs that are absent", () => {
  const files = { justfile: "test:\n  poetry run pytest -q\n" };
  const venv = [".venv/pyvenv.cfg", ".venv/bin/pytest"];
  const check = { type: "command", kind: "test", argv: ["just", "test"], cwd: ".", foundIn: "claim" } as const;
  const claimed = async (...installed: Parameters<typeof installedBut>) =>
    (await withInstalledTools({ ...check, argv: [...check.argv] }, projectOf(files), installedBut(...installed))).argv;

  test("a runner and a launcher give way to the project's tool", async () => {
    const absent = ["just", "poetry", "pytest"];
    expect(await find(files, { absent, present: venv })).toMatchObject({
      names: ["just test"],
      commands: [".venv/bin/pytest -q"],
    });
    expect(await claimed(absent, venv)).toEqual([".venv/bin/pytest", "-q"]);
    expect(await claimed([])).toEqual(["just", "test"]);
  });

  test("without the tool, the check is missed", async () => {
    const absent = ["just", "poetry", "pytest"];
    expect((await find(files, { absent })).leftOut).toMatchObject([{ why: "pytest is not installed", isMissed: true }]);
    expect(await claimed(absent)).toEqual(["just", "test"]);
  });

  test("a package that installs by itself is not checked with another's dependencies", async () => {
    const site = {
      "site/package.json": { scripts: { lint: "eslint ." }, dependencies: { next: "*" } },
      "site/yarn.lock": "",
    };
    expect((await find(site)).whys).toEqual({ "site: yarn run lint": "the dependencies of site are not installed" });
    expect((await find(site, { present: ["site/node_modules"] })).names).toEqual(["site: yarn run lint"]);
  });
});

describe("checks that differ only in their spelling", () => {
  test("are one, which each of its folders reaches", async () => {
    const files = {
      ...scripts({ "format:check": "prettier -c src test", format: "prettier -w src test" }),
      "src/a.js": "",
      "test/a.js": "",
    };
    expect((await find(files, { changed: { "src/a.js": "a" } })).names).toEqual(["npm run format:check"]);
  });

  test("include a package's tests that CI runs by its manifest", async () => {
    const files = {
      "Cargo.toml": '[package]\nname = "shop"\n',
      "core/Cargo.toml": '[package]\nname = "core"\n',
      ...workflow(["cargo test", "cargo test --manifest-path core/Cargo.toml"]),
    };
    expect((await find(files)).names).toEqual(["cargo test", "cargo test --manifest-path core/Cargo.toml"]);
  });
});
