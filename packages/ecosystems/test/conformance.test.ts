import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ecosystems } from "../src/index.ts";
import { byPrefix, statement } from "../src/kit.ts";
import { conformanceChecks } from "../src/testing.ts";
import { sample as elixirSample } from "./elixir/samples.ts";
import { otherOutputs } from "./output/other-tools.ts";
import { diagnostics, sample } from "./output/samples.ts";
import { changes } from "./reach/samples.ts";

const outputs = (kind, ...tools) =>
  tools.flatMap((tool) => [
    { text: sample(`${tool}-pass`), kind, outcome: "passed" },
    { text: sample(`${tool}-fail`), kind, outcome: "failed" },
  ]);

const samples = {
  javascript: {
    files: { product: ["src/a.ts", "index.cjs"], tests: ["src/a.test.tsx", "test/helper.js"] },
    commands: {
      "npx vitest run": ["test"],
      "pnpm -F api lint": ["lint"],
      "nx test api": ["test"],
      "deno task test": ["test"],
      "npm ci": [],
    },
    outputs: [
      ...outputs("test", "jest", "vitest", "mocha", "ava", "bun", "deno", "node-tap", "node-spec", "playwright"),
      ...outputs("lint", "biome", "eslint"),
    ],
    projects: [
      { files: { "package.json": '{"scripts":{"test":"jest"}}', "yarn.lock": "" }, checks: { test: "yarn run test" } },
    ],
  },
  python: {
    files: { product: ["shop/cart.py"], tests: ["test_cart.py", "conftest.py"] },
    commands: {
      "python3 -m pytest -q": ["test"],
      "uv run mypy .": ["typecheck"],
      "black --check .": ["lint"],
      "black .": [],
    },
    outputs: [
      ...outputs("test", "pytest", "unittest"),
      ...outputs("typecheck", "mypy", "pyright"),
      ...outputs("lint", "ruff"),
    ],
    projects: [
      {
        files: { "pyproject.toml": "[tool.ruff]\n", "test_a.py": "" },
        checks: { test: "pytest", lint: "ruff check --no-fix" },
      },
    ],
  },
  go: {
    files: { product: ["cart.go"], tests: ["cart_test.go"] },
    commands: { "go test ./...": ["test"], "go build ./...": ["build", "typecheck"], "go run .": [] },
    outputs: outputs("test", "go", "go-verbose", "gotestsum"),
    projects: [{ files: { "go.mod": "module a\n" }, checks: { test: "go test ./...", lint: "go vet ./..." } }],
  },
  rust: {
    files: { product: ["src/lib.rs"], tests: ["tests/cart.rs"] },
    commands: { "cargo +nightly test": ["test"], "cargo clippy": ["lint"], "cargo test --no-run": [] },
    outputs: outputs("test", "cargo", "nextest"),
    projects: [{ files: { "Cargo.toml": '[package]\nname = "a"\n' }, checks: { test: "cargo test --offline" } }],
  },
  jvm: {
    files: { product: ["src/main/java/Cart.java"], tests: ["src/test/java/CartTest.java"] },
    commands: { "mvn test": ["test"], "./gradlew test": ["test"], "sbt test": ["test"] },
    outputs: outputs("test", "maven", "gradle"),
    projects: [
      { files: { "pom.xml": "<project></project>" }, checks: { test: "mvn -B test", build: "mvn -B test-compile" } },
      { files: { "build.gradle.kts": "" }, checks: { test: "gradle test", build: "gradle assemble" } },
    ],
  },
  ruby: {
    files: { product: ["lib/cart.rb"], tests: ["spec/cart_spec.rb"] },
    commands: { "bundle exec rspec": ["test"], "bin/rails test": ["test"], "rake test": ["test"] },
    outputs: outputs("test", "rspec", "minitest"),
    projects: [
      {
        files: { Gemfile: 'gem "rspec"\n', "spec/a_spec.rb": "", ".rubocop.yml": "" },
        checks: { test: "bundle exec rspec", lint: "rubocop" },
      },
      {
        files: { Gemfile: 'gem "rake"\n', Rakefile: "Rake::TestTask.new\n" },
        checks: { test: "bundle exec rake test" },
      },
      { files: { Gemfile: "", "bin/rails": "", "test/a_test.rb": "" }, checks: { test: "bin/rails test" } },
    ],
  },
  php: {
    files: { product: ["src/Cart.php"], tests: ["src/CartTest.php"] },
    commands: {
      "php artisan test": ["test"],
      "composer test": ["test"],
      "vendor/bin/phpstan analyse": ["typecheck"],
      "composer validate": [],
    },
    outputs: outputs("test", "phpunit"),
    projects: [
      {
        files: { "composer.json": '{"scripts":{"test":"phpunit"}}', "phpstan.neon": "" },
        checks: { test: "composer run test", typecheck: "phpstan analyse --no-progress" },
      },
      { files: { "composer.json": "{}", "tests/Pest.php": "", "phpunit.xml": "" }, checks: { test: "pest" } },
    ],
  },
  c: {
    files: { product: ["cart.c"], tests: ["src/cart_test.cc"] },
    commands: { "ctest --test-dir build": ["test"] },
    outputs: outputs("test", "ctest"),
    projects: [
      {
        files: { "CMakeLists.txt": "enable_testing()\n" },
        checks: { test: "ctest --test-dir build --output-on-failure" },
      },
    ],
  },
  dotnet: {
    files: { product: ["Shop/Cart.cs"], tests: ["Shop.Tests/CartTests.cs"] },
    commands: { "dotnet test": ["test"] },
    projects: [{ files: { "A.Tests.csproj": "<Project />" }, checks: { test: "dotnet test", build: "dotnet build" } }],
  },
  swift: {
    files: { product: ["Sources/Shop/Cart.swift"], tests: ["Tests/ShopTests/CartTests.swift"] },
    commands: { "xcodebuild -scheme Shop test": ["test"], swiftlint: ["lint"] },
    projects: [{ files: { "Package.swift": ".testTarget(" }, checks: { test: "swift test --disable-sandbox" } }],
  },
  elixir: {
    files: { product: ["lib/cart.ex", "lib/shop/test/conn.ex"], tests: ["lib/cart_test.exs", "test/support/case.ex"] },
    commands: { "mix compile": ["build"], "mix do compile + test": ["build", "test"], "mix lint": ["lint"] },
    outputs: ["pass", "fail"].map((result) => ({
      text: elixirSample(`test-${result}-1.19`),
      kind: "test",
      outcome: result === "pass" ? "passed" : "failed",
    })),
    projects: [
      {
        files: { "mix.exs": '[deps: [{:credo, "~> 1.7"}]]', "test/a_test.exs": "" },
        checks: { test: "mix test", lint: "mix credo", build: "mix compile" },
      },
    ],
  },
  dart: {
    files: { product: ["lib/cart.dart"] },
    commands: { "flutter test": ["test"] },
    projects: [{ files: { "pubspec.yaml": "name: shop\n" }, checks: { lint: "dart analyze" } }],
  },
  zig: {
    files: { product: ["src/cart.zig"] },
    commands: { "zig build test": ["test"] },
    projects: [{ files: { "build.zig": "" }, checks: { build: "zig build" } }],
  },
  lua: { files: { product: ["cart.lua"], tests: ["cart_spec.lua"] }, commands: { "busted spec": ["test"] } },
  sh: {
    files: { product: ["run.sh"] },
    commands: { "shellcheck run.sh": ["lint"], "./run_tests.sh": ["test"] },
    outputs: [{ text: diagnostics("shellcheck"), kind: "lint", failures: ["run.sh SC2086"] }],
  },
  general: {
    commands: { "pre-commit run --all-files": ["lint"] },
    outputs: [{ text: diagnostics("git-diff"), kind: "lint", failures: ["cart.js stale"] }],
  },
  bazel: {
    commands: { "bazel test //...": ["test"] },
    projects: [{ files: { "MODULE.bazel": "" }, checks: { build: "bazel --batch build //..." } }],
  },
  tasks: {
    commands: { "make lint test": ["lint", "test"], "make test deploy": [] },
    projects: [{ files: { justfile: "test:\n  ./check\n" }, checks: { test: "just test" } }],
  },
};

describe.each(ecosystems())("$name", (ecosystem) => {
  const { outputs = [], ...own } = samples[ecosystem.name] ?? {};
  const given = {
    ...own,
    outputs: [...outputs, ...(otherOutputs[ecosystem.name] ?? [])],
    changes: changes[ecosystem.name],
  };
  for (const { name, run } of conformanceChecks(ecosystem, given)) test(name, run);
});

test("every folder with an index is in the catalogue", () => {
  const source = new URL("../src/", import.meta.url);
  const folders = readdirSync(source, { recursive: true }).flatMap(
    (path) => /^(\w+)\/index\.ts$/.exec(path)?.[1] ?? [],
  );
  expect(ecosystems().map(({ name }) => name)).toEqual(
    expect.arrayContaining(folders.filter((name) => name !== "syntax")),
  );
});

const green = (word) => (lines, found) => lines.includes(word) && found.summary(0, statement("a", "test", "passed"));
const alwaysTests = {
  commands: ["eager"],
  recognise: (_, name) => ({ name, kinds: ["test"], implies: [], subset: [] }),
};

test.each([
  ["has a sample", { commands: { tools: [byPrefix("unsampled", { kinds: ["test"] })] } }, {}],
  [
    "knows its files",
    { source: { extensions: ["zz"], lineComment: "#" } },
    { files: { product: [], tests: ["a_test.zz"] } },
  ],
  ["takes no call for help", { commands: { tools: [alwaysTests] } }, {}],
  [
    "reads no success",
    { output: { readers: [green("done")] } },
    { outputs: [{ text: "1 bad\ndone", kind: "test", outcome: "failed" }] },
  ],
  ["reads nothing into", { output: { readers: [green("OK")] } }, {}],
  ["limits a check", {}, { changes: [{ files: { "a.zz": "" }, changed: "a.zz", command: "zz", limited: "zz a.zz" }] }],
  ["asks the sandbox", { toolchain: { variables: ["ZZ_TOKEN"] } }, {}],
  [
    "survives damaged",
    { manifests: { names: ["zz.json"], packageIn: async (files) => JSON.parse(await files.read("zz.json")) } },
    { projects: [{ files: { "zz.json": "{}" }, checks: {} }] },
  ],
])("the check that an ecosystem %s… can fail", async (words, parts, given) => {
  const faulty = { name: words.replaceAll(" ", "-"), ...parts };
  await expect(
    conformanceChecks(faulty, given)
      .find(({ name }) => name.includes(` ${words}`))
      .run(),
  ).rejects.toThrow();
});
