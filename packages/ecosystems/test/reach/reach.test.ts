import { describe, expect, test } from "vitest";
import { narrowCheck, readOutput } from "../../src/index.ts";
import { limiterFor } from "../../src/reach.ts";
import { buildLine } from "../../src/reruns/prepared.ts";
import { projectOf } from "../../src/testing.ts";
import { crate, go, javascript, jvm, python, rust } from "./samples.ts";

/** A change is a path, with `+` before one that is added and `-` before one that is deleted. */
async function limits(files, command, changed, more = {}) {
  const changes = changed.split(" ").map((word) => ({
    path: word.replace(/^[+-]/, ""),
    status: { "+": "added", "-": "deleted" }[word[0]] ?? "modified",
  }));
  const argv = Array.isArray(command) ? command : command.split(" ");
  const check = { type: "command", kind: "test", argv, cwd: ".", foundIn: "ci" };
  const reachedBy = changes.map(({ path }) => path);
  return limiterFor(projectOf(files), changes)({ check, declaredIn: [], definedBy: [], reachedBy, ...more });
}

const lineOf = (limited) => limited?.check?.argv.join(" ") ?? limited ?? "whole";
const reached = async (...given) => lineOf((await limits(...given)).reached);

/** Tests that nothing reaches, so that a part is still worth running. */
const bystanders = (name) => Object.fromEntries([1, 2, 3, 4, 5].map((count) => [name.replace("N", count), "// a"]));

describe("JavaScript tests", () => {
  const shop = { ...javascript, ...bystanders("test/otherN.test.js") };
  const run = (more, changed = "src/price.js", command = "vitest run") =>
    reached({ ...shop, ...more }, command, changed);

  test.each([
    ["starts a program", 'import { execSync } from "node:child_process";'],
    ["imports by a computed name", "await import(name);"],
    ["imports built output", 'import "../dist/index.js";'],
    ["imports its own package", 'import "shop";'],
    ["imports through an alias", 'import "@/cart";'],
    ["imports through an alias that cannot be followed", 'import "#money";'],
    ["reads the file", 'readFileSync("src/price.js");'],
    ["reads a file of its folder", 'readFileSync(join("src", name));'],
    ["lists the project", 'readdirSync(join(import.meta.dirname, ".."));'],
    ["hands the project to code that lists it", 'import "../src/walk.js"; walk(process.cwd());'],
    ["uses a loader of plugins", 'import "../src/plugins.js";'],
    ["imports a link to the file", 'import "../src/link.js";'],
  ])("include one that %s", async (_, text) => {
    const more = {
      "test/odd.test.js": text,
      "src/walk.js": "export const walk = (folder) => readdirSync(folder);",
      "src/plugins.js": "export const load = (name) => require(name);",
      "src/link.js": shop["src/price.js"],
    };
    expect(await run(more)).toBe("vitest run test/cart.test.js test/odd.test.js --passWithNoTests");
  });

  test.each([
    ["lists a temporary folder", "readdirSync(mkdtempSync(prefix));"],
    ["only speaks of the file", "// It is like `src/price.js`."],
    [
      "has a call or a message that looks like an import",
      `Buffer.from("%PDF"); log(\`from "\${place}"\`); disk.import(data);`,
    ],
    ["takes only types", 'import type { Price } from "../src/price.js";'],
  ])("leave out one that %s", async (_, text) => {
    expect(await run({ "test/odd.test.js": text })).toBe("vitest run test/cart.test.js --passWithNoTests");
  });

  test.each([
    ["measure", 'coverage: { exclude: ["\\\\[", "src/cart.js"] }'],
    ["bundle", 'build: { lib: { entry: "./src/cart.js" } }'],
    ["find through an alias of a folder", 'alias: { "@": path.resolve(__dirname, "./src") }'],
  ])("are not all reached by a file that the settings only %s", async (_, text) => {
    const files = (more) => ({ "src/index.js": 'import "./cart.js";', "vite.config.js": `({ ${text}, ${more} })` });
    expect(await run(files(""))).toBe("vitest run test/cart.test.js --passWithNoTests");
    expect(await run(files('setupFiles: ["./src/cart.js"]'))).toBe("whole");
  });

  test.each([
    ['["./src/cart.js"]', true],
    ['["./src/login.js"]', false],
    ['["../node_modules/vitest"]', false],
    ['["./src/login.js", "./src/cart.js"]', true],
    ['["./dist/login.js"]', true],
  ])("follow an alias that stands for %s", async (target, isReached) => {
    const more = { "tsconfig.json": `{ "paths": { "money": ${target} } }`, "test/odd.test.js": 'import "money";' };
    expect(await run(more)).toBe(
      `vitest run test/cart.test.js ${isReached ? "test/odd.test.js " : ""}--passWithNoTests`,
    );
  });

  test("follow types where the runner may check them", async () => {
    const more = { "test/odd.test.js": 'import type { Price } from "../src/price.js";' };
    expect(await run(more, "src/price.js", "jest")).toContain("odd");
  });

  const setup = { "test/prepare.js": 'import "../src/cart.js";' };
  test.each([
    ["data changed", { "rates.json": "{}" }, "src/price.js rates.json"],
    ["a file was deleted", {}, "src/price.js -src/old.js"],
    ["settings that are code changed", { ".postcssrc.js": "", "a.js": 'import "./.postcssrc.js"' }, ".postcssrc.js"],
    ["a fixture changed", { "test/fixtures/a.test.js": "a" }, "test/fixtures/a.test.js"],
    ["nothing is seen to use the file", { "src/route.js": "a" }, "src/route.js"],
    ["a mock is reached", { "__mocks__/fs.js": 'import "../src/price.js";' }],
    ["a set-up file is reached", { ...setup, "vitest.config.js": 'setupFiles: ["./test/prepare"]' }],
    [
      "the manifest's set-up file is reached",
      { ...setup, "package.json": { jest: { setupFiles: ["<rootDir>/test/prepare.js"] } } },
      undefined,
      "jest",
    ],
    ["a file that a flag loads is reached", setup, undefined, "node --import ./test/prepare.js --test"],
    [
      "a preloaded file is reached",
      { ...setup, "bunfig.toml": 'preload = ["./test/prepare.js"]' },
      undefined,
      "bun test",
    ],
    ["a root hook is reached", { "test/hook.js": 'require("../src/cart.js");\nbefore(start);' }, undefined, "mocha"],
    ["a change leaks into a shared process", { "src/price.js": "globalThis.rate = 1;" }, undefined, "bun test"],
    ["coverage has a threshold", { "vitest.config.js": "thresholds: { lines: 90 }" }, undefined, "vitest --coverage"],
    ["a wrapper measures coverage", {}, undefined, "c8 --check-coverage node --test"],
    ["a word may be a flag's value", {}, undefined, "vitest --novel value"],
    ["a step builds first", { "package.json": { scripts: { pretest: "tsc", test: "vitest" } } }, undefined, "npm test"],
    ["a script runs first", { "package.json": { scripts: { test: "node make.js && vitest" } } }, undefined, "npm test"],
    [
      "code needs its task's variables",
      { "package.json": { scripts: { test: "vitest" } }, "a.js": "env.npm_package_version" },
      undefined,
      "npm test",
    ],
  ])("all run if %s", async (_, more, changed, command) => {
    expect(await run(more, changed, command)).toBe("whole");
  });

  test("that share a process include the readers of a registry which the change fills", async () => {
    const more = {
      "src/registry.js": "export const all = new Map();",
      "src/price.js": 'import { all } from "./registry.js";',
      "test/registry.test.js": 'import "../src/registry.js";',
    };
    expect(await run(more, "src/price.js", "bun test")).toContain("registry");
    expect(await run(more)).not.toContain("registry");
  });

  test("stay within the command's own filter, and are not run if none is left", async () => {
    expect(await run({}, "src/price.js", "vitest run test/other")).toBe("nothing");
  });

  test("are found behind tasks, and a chain keeps its other commands", async () => {
    const scripts = { test: "npm run types && TZ=UTC node --test test/*.test.js", types: "tsc --noEmit" };
    const line = await run(
      { "package.json": { scripts }, Makefile: "test:\n\tnpm test\n" },
      "src/price.js",
      "make test",
    );
    expect(line.replace(/PATH=\S+ | --incremental \S+ \S+/g, "")).toBe(
      "sh -c tsc --noEmit && TZ=UTC node --test ./test/cart.test.js",
    );
  });

  test("that are new are left out where they do not exist", async () => {
    expect(await run({ "test/new.test.js": "a" }, "+test/new.test.js", "node --test")).toBe(
      "sh -c node --test $(ls -d ./test/new.test.js 2>/dev/null) ./test/cart.test.js",
    );
  });

  test("can be narrowed further to one that fails", async () => {
    const files = { ...shop, "package.json": { scripts: { test: "node --test" } }, "test/new.test.js": "a" };
    const { check } = (await limits(files, "npm test", "+test/new.test.js")).reached;
    const reading = readOutput("# tests 1\n# suites 0\n# pass 0\n# fail 1\n# cancelled 0\n# skipped 0\n# todo 0\n");
    const failure = { name: "adds", file: "test/new.test.js", message: "", cause: "assertion" };
    const narrowed = await narrowCheck({ check, reading }, [failure], { ...projectOf(files), root: "/shop" });
    expect(narrowed.check.argv[2]).toMatch(
      /^PATH=\S+node_modules\S+ node --test '--test-name-pattern\S+ test\/new.test.js$/,
    );
  });

  test("begin with those that name the changed function, where none is named after its file", async () => {
    const code = (rate) => `export function net() {}\nexport function gross(sum) {\n  if (sum) return ${rate};\n}\n`;
    const calls = ["gross", "net", "net", "net", "net", "net"];
    const tests = calls.map((name, at) => [
      `t${at}.test.js`,
      `import * as m from "./index.js";\ntest("a", m.${name});`,
    ]);
    const files = { "index.js": 'export * from "./tax.js";', "tax.js": code(2), ...Object.fromEntries(tests) };
    const change = { path: "tax.js", status: "modified", before: code(1), after: code(2) };
    const check = { type: "command", kind: "test", argv: ["vitest"], cwd: ".", foundIn: "ci" };
    const found = { check, declaredIn: [], definedBy: [], reachedBy: ["tax.js"] };
    const { likely } = await limiterFor(projectOf(files), [change])(found);
    expect(lineOf(likely)).toBe("vitest t0.test.js --passWithNoTests");
  });

  test("begin with at most three guesses, which go by every changed line and by the rarest words", async () => {
    const code = (rate) => `import "./v${rate}.js";\nexport class Tax {\n  gross(sum) {\n    return ${rate};\n  }\n}\n`;
    const calls = [...Array(16).fill("Tax"), "Tax.gross", "Tax.gross", "Tax.gross", "Tax.gross, m.gross"];
    const tests = calls.map((name, at) => [`t${at}.test.js`, `import * as m from "./index.js";\ntest("a", ${name});`]);
    const files = { "index.js": 'export * from "./tax.js";', "tax.js": code(2), ...Object.fromEntries(tests) };
    const change = { path: "tax.js", status: "modified", before: code(1), after: code(2) };
    const check = { type: "command", kind: "test", argv: ["vitest"], cwd: ".", foundIn: "ci" };
    const found = { check, declaredIn: [], definedBy: [], reachedBy: ["tax.js"] };
    const { likely } = await limiterFor(projectOf(files), [change])(found);
    expect(lineOf(likely)).toBe("vitest t16.test.js t17.test.js t19.test.js --passWithNoTests");
  });

  test("begin with the likely ones where all must run, without the threshold", async () => {
    const files = { ...shop, "vitest.config.js": "thresholds: { lines: 90 }" };
    const { likely, reached } = await limits(files, "vitest --coverage", "src/cart.js");
    expect([lineOf(likely), reached]).toEqual([
      "vitest test/cart.test.js --passWithNoTests --coverage.enabled=false",
      undefined,
    ]);
  });

  test.each([
    ["src/price.js", "vitest test/cart.test.js --passWithNoTests"],
    ["data.json", "vitest"],
  ])("measure no coverage that nothing depends on, after a change of %s", async (changed, line) => {
    const { reached } = await limits({ ...shop, "data.json": "{}" }, "vitest --coverage", changed);
    expect([lineOf(reached), reached.part === ""]).toEqual([line, line === "vitest"]);
  });

  test("keep the builds that CI makes before them", async () => {
    const prepared = { cwd: ".", argv: ["sh", "-ec", `${buildLine("npm run build")}vitest`] };
    const { reached } = await limits(shop, "vitest", "src/price.js", { prepared });
    expect(reached.prepared.argv[2]).toMatch(/build.*true\nvitest test\/cart.test.js --passWithNoTests$/);
  });
});

describe("the TypeScript compiler", () => {
  const shop = (compilerOptions, more) => ({
    "a.ts": "",
    "tsconfig.json": JSON.stringify({ compilerOptions, ...more }),
  });

  test.each([
    ["tsc --noEmit", {}],
    ["tsc -p .", { noEmit: true }],
  ])("keeps a record for %s", async (command, options) => {
    const record = "--incremental --tsBuildInfoFile node_modules/.cache/tsconfig-json.tsbuildinfo";
    expect(await reached(shop(options), command, "a.ts")).toBe(`${command} ${record}`);
  });

  test.each([
    ["it emits", shop({}), "tsc"],
    ["it keeps one already", shop({ incremental: true }), "tsc --noEmit"],
    ["it builds projects", shop({ noEmit: true }), "tsc -b"],
    ["it is given a file", shop({ noEmit: true }), "tsc a.ts"],
    ["a record would hide errors", shop({ assumeChangesOnlyAffectDirectDependencies: true }), "tsc --noEmit"],
    ["it has references", shop({}, { files: [], references: [{ path: "app" }] }), "tsc --noEmit"],
    ["it is too old", { ...shop({}), "package.json": '{"devDependencies":{"typescript":"^3.9.0"}}' }, "tsc --noEmit"],
  ])("runs as it is if %s", async (_, files, command) => {
    expect(await reached(files, command, "a.ts")).toBe("whole");
  });
});

describe("linters", () => {
  const shop = { ...javascript, "eslint.config.js": "" };
  test.each([
    ["warnings are counted", {}, "src/price.js", "eslint --max-warnings 9 ."],
    ["a rule looks at importers", { "eslint.config.js": '"import/no-unused-modules"' }, "src/price.js", "eslint ."],
    ["a rule changed", { "eslint.config.js": 'import "./src/login.js";' }, "src/login.js", "eslint ."],
    ["global types changed", { "src/env.d.ts": "a" }, "src/env.d.ts", "eslint ."],
    ["a folder's settings changed", { "src/.prettierrc": "" }, "src/.prettierrc", "prettier -c ."],
    ["they look at built files", {}, "src/price.js", "prettier -c src dist"],
  ])("run whole if %s", async (_, more, changed, command) => {
    expect(await reached({ ...shop, ...more }, command, changed)).toBe("whole");
  });

  test("are given no file outside their operands", async () => {
    expect(await reached(shop, "prettier -c test/**/*.js", "src/price.js")).toBe("nothing");
  });

  test("are not believed in a failure where a named file escapes their exclusions", async () => {
    expect((await limits(python, "black --check .", "shop/price.py")).reached.mayOverreport).toBe(true);
  });

  test("that only list stay within their script", async () => {
    const argv = ["sh", "-c", 'test -z "$(gofmt -l .)"'];
    expect(await reached(go, argv, "cart/cart.go")).toBe('sh -c test -z "$(gofmt -l ./cart/cart.go)"');
  });
});

describe("Python tests", () => {
  const shop = { ...python, "tests/far/test_a.py": "a", "tests/far/test_b.py": "b" };
  const run = (more, changed = "shop/price.py", command = "pytest") => reached({ ...shop, ...more }, command, changed);

  test.each([
    ["starts a program", { "tests/test_login.py": "import subprocess" }],
    ["patches the module", { "tests/test_login.py": 'patch("shop.price.price")' }],
    ["imports among others", { "tests/test_login.py": "from shop import (\n  login,  # first\n  cart,\n)" }],
    ["imports by a computed name", { "shop/login.py": "import_module(name)" }],
  ])("include one that %s", async (_, more) => {
    expect(await run(more)).toBe("pytest --deselect=tests/far/");
  });

  test("include all below a conftest that is reached", async () => {
    expect(await run({ "tests/far/conftest.py": "import shop.cart" })).toBe("pytest --deselect=tests/test_login.py");
  });

  test.each([
    [
      "the package's start is reached",
      { "shop/__init__.py": "from . import cart", "tests/conftest.py": "import shop" },
    ],
    ["a conftest changed", { "tests/far/conftest.py": "a" }, "tests/far/conftest.py"],
    ["coverage has a threshold", { ".coveragerc": "fail_under = 90" }, undefined, "pytest --cov"],
    ["the project has a plugin", { "pyproject.toml": "[project.entry-points.pytest11]" }],
    ["the settings load a plugin", { "pytest.ini": "[pytest]\naddopts =\n  -p shop.plugin" }],
    ["a change sets a variable", { "shop/price.py": 'os.environ["RATE"] = "1"' }],
  ])("all run if %s", async (_, more, changed, command) => {
    expect(await run(more, changed, command)).toBe("whole");
  });

  test("are named from the folder of pytest's settings", async () => {
    const line = await reached({ ...python, "tests/pytest.ini": "" }, "pytest tests", "shop/price.py");
    expect(line).toBe("pytest tests --deselect=test_login.py");
  });

  test("another tool's -p is no plugin, and coverage without a threshold is not measured", async () => {
    const line = await run({ "tox.ini": "[testenv]\ncommands = mypy -p shop" }, undefined, "pytest --cov");
    expect(line).toMatch(/^pytest --cov --no-cov --deselect/);
  });
});

describe("packages", () => {
  test("of Go are reached by their own tests only", async () => {
    const files = { ...go, "price/price_test.go": "package price_test" };
    expect(await reached(files, "go test ./...", "price/price_test.go")).toBe("go test ./price");
  });

  test.each([
    ["gotestsum --format dots", "gotestsum --format dots -- ./price"],
    ["gotestsum -- -race ./...", "gotestsum -- -race ./price"],
    ["gotestsum --packages ./...", "whole"],
  ])("of Go are limited under %s", async (command, line) => {
    const files = { ...go, "price/price_test.go": "package price_test" };
    expect(await reached(files, command, "price/price_test.go")).toBe(line);
  });

  test("of Go are named so that one for another system is passed over", async () => {
    const files = { ...go, "a/a.go": "", "e2e/run_test.go": '//go:build e2e\nexec.Command("go", "run")' };
    expect(await reached(files, "go test ./...", "login/login.go")).toBe("go test ./login ./e2e/...");
  });

  test("of Go leave out another module", async () => {
    const files = { ...go, "tool/go.mod": "module tool", "tool/main.go": "package main" };
    expect(await reached(files, "go test ./...", "tool/main.go")).toBe("nothing");
  });

  test("of Cargo are not compiled for a change to a test", async () => {
    const files = { ...rust, "price/tests/all.rs": "a" };
    expect(await reached(files, "cargo check -p price", "price/tests/all.rs")).toBe("nothing");
    expect(await reached(files, "cargo check -p price --all-targets", "price/tests/all.rs")).toBe("whole");
  });

  test("of Cargo all run if one that is left out gives the others a feature", async () => {
    const files = { ...rust, ...crate("price", 'log = "1"'), ...crate("login", 'log = { features = ["std"] }') };
    expect(await reached(files, "cargo test", "price/src/lib.rs")).toBe("whole");
  });

  test("of Cargo all run if one takes its code from another's folder", async () => {
    const files = { ...rust, ...crate("login", '[lib]\npath = "../price/src/lib.rs"') };
    expect(await reached(files, "cargo test", "price/src/lib.rs")).toBe("whole");
  });

  test("of Gradle all depend on what the root's script names", async () => {
    const files = { ...jvm, "build.gradle": "subprojects { dependencies { api project(':price') } }" };
    expect(await reached(files, "gradle test", "price/src/main/java/Main.java")).toBe("whole");
  });
});
