import { expect, test } from "vitest";
import { discoverCheck, discoverChecks } from "../../src/index.ts";
import { find, projectOf, workflow } from "../checks/find.ts";

const solution = {
  "Shop.sln": "",
  "src/Shop/Shop.csproj": "<Project />",
  "tests/Checks/Checks.csproj": '<Project><PackageReference Include="xunit" Version="2.9.0" /></Project>',
};
const scheme = { "Shop.xcodeproj/xcshareddata/xcschemes/Shop.xcscheme": "<TestableReference>" };
const xcode = "-project Shop.xcodeproj -scheme Shop CODE_SIGNING_ALLOWED=NO";
const tox = `[tox]\nenv_list = py, lint\n[testenv]\ndeps = x\ncommands =\n  python -m unittest {posargs}\n
[testenv:lint]\ncommands =\n  flake8 \\\n    {toxinidir}/src\n  black --check .\n  - pylint src\n
[testenv:docs]\ncommands = sphinx-build docs {envtmpdir}\n`;
const nox = `import nox\n@nox.session(python=["3.12"])\ndef tests(session):\n    session.install("pytest")
    session.run("pytest", "-W", "error", *session.posargs)\n@nox.session(name="types")\ndef other(session):\n    session.run("mypy", "shop")\n`;
const hatch =
  '[tool.hatch.envs.lint.scripts]\nstyle = ["flake8 {args:.}"]\ntyping = "mypy shop"\nall = ["style", "typing"]\n';

test.each([
  ["a solution", solution, ["dotnet test"]],
  ["a solution beside a project", { ...solution, "App.csproj": "" }, ["dotnet test Shop.sln"]],
  ["a project without tests", { "App.fsproj": "" }, ["dotnet build"]],
  [
    "a solution in CI",
    { ...solution, ...workflow(["dotnet restore", "dotnet test --no-build --logger trx"]) },
    ["dotnet test"],
  ],
  [
    "a Swift package",
    { "Package.swift": ".testTarget(", ".swiftlint.yml": "" },
    ["swiftlint lint", "swift test --disable-sandbox"],
  ],
  [
    "an app for phones",
    { ...scheme, "Shop.xcodeproj/project.pbxproj": "SDKROOT = iphoneos;" },
    [`xcodebuild build ${xcode}`],
  ],
  [
    "an app for the Mac",
    { ...scheme, "Shop.xcodeproj/project.pbxproj": "SDKROOT = macosx;" },
    [`xcodebuild test ${xcode}`],
  ],
  ["a Dart package", { "pubspec.yaml": "name: a", "test/a_test.dart": "" }, ["dart analyze", "dart test"]],
  [
    "a Flutter app",
    { "pubspec.yaml": "name: a\ndependencies:\n  flutter:\n    sdk: flutter" },
    ["flutter analyze --no-pub"],
  ],
  ["a Zig build", { "build.zig": 'b.step("test", "")' }, ["zig build test --summary all"]],
  ["a Bazel module", { "MODULE.bazel": "" }, ["bazel --batch test //... --test_output=errors"]],
  ["Go that Bazel can build too", { "MODULE.bazel": "", "go.mod": "module a" }, ["go vet ./...", "go test ./..."]],
  ["an sbt build", { "build.sbt": "", "core/build.sbt": "" }, ["sbt -batch test"]],
  ["a Mill build", { "build.mill": "", mill: "" }, ["./mill -i __.test"]],
  ["Kotlin with detekt", { "build.gradle.kts": 'id("io.gitlab.arturbosch.detekt")' }, ["gradle detekt", "gradle test"]],
  ["Deno", { "deno.jsonc": '// x\n{ "lint": {} }', "a_test.ts": "" }, ["deno lint", "deno check .", "deno test -A"]],
  [
    "Deno's tasks",
    { "deno.json": { tasks: { test: "deno test -R" } }, "a_test.ts": "" },
    ["deno check .", "deno task test"],
  ],
  ["Nx", { "package.json": {}, "nx.json": {}, "a/project.json": { targets: { test: {} } } }, ["nx run-many -t test"]],
  ["tox", { "tox.ini": tox }, ["flake8 ./src", "python -m unittest"]],
  [
    "tox in CI",
    { "tox.ini": tox, ...workflow(["tox -e lint,py312", "tox -e docs"]) },
    ["black --check .", "flake8 ./src", "python -m unittest"],
  ],
  [
    "tox in TOML",
    { "tox.toml": '[env.lint]\ncommands = [["flake8", { replace = "posargs", default = ["src"] }]]' },
    ["flake8 src"],
  ],
  ["nox", { "noxfile.py": nox }, ["mypy shop", "pytest -W error"]],
  ["Hatch in CI", { "pyproject.toml": hatch, ...workflow(["hatch run lint:all"]) }, ["flake8 .", "mypy shop"]],
])("the checks of %s are found", async (_, files, commands) => {
  expect((await find(files)).commands).toEqual(commands);
});

test("a session that only its tool can work out is left out", async () => {
  expect((await find({ "tox.ini": tox, ...workflow(["tox -e docs"]) })).whys).toEqual({ "tox -e docs": "it installs" });
});

test("a claim about a library is checked by the tests of its solution", async () => {
  expect(await discoverCheck("test", projectOf(solution), "src/Shop")).toMatchObject({
    argv: ["dotnet", "test"],
    cwd: ".",
  });
});

test("a folder of two languages has the checks of both", async () => {
  const files = { "go.mod": "module a", "pyproject.toml": "", "test_a.py": "" };
  const found = await discoverChecks("test", projectOf(files), ".");
  expect(found.map(({ check, language }) => `${language.name}: ${check.argv.join(" ")}`)).toEqual([
    "python: pytest",
    "go: go test ./...",
  ]);
  expect((await find(files)).commands).toEqual(expect.arrayContaining(["pytest", "go test ./..."]));
});
