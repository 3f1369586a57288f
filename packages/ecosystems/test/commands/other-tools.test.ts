import { expect, test } from "vitest";
import { effectOf, isRepeatable, readSteps, recogniseCheck } from "../../src/index.ts";

const argvOf = (line) => readSteps(line)[0].argv;
const compiled = ["build", "typecheck"];

test.each([
  ["dotnet test Shop.sln -c Release /p:CollectCoverage=true --logger trx -- RunConfiguration.X=1", ["test"], []],
  ["dotnet test tests/Shop.Tests --filter Cart", ["test"], ["tests/Shop.Tests", "Cart"]],
  ["dotnet build -c Release -v q", compiled, []],
  ["msbuild Shop.sln /t:Clean,Build /m", compiled, []],
  ["dotnet format --verify-no-changes", ["lint"], []],
  ["xcodebuild -scheme Shop -destination 'platform=macOS' clean test CODE_SIGNING_ALLOWED=NO", ["test"], []],
  ["xcrun xcodebuild test -only-testing:ShopTests/CartTests", ["test"], ["ShopTests/CartTests"]],
  ["xcodebuild -workspace Shop.xcworkspace -scheme Shop", compiled, []],
  ["swift test -c release --parallel", ["test"], []],
  ["fvm flutter test -r expanded test", ["test"], []],
  ["flutter analyze --no-pub", ["lint", "typecheck"], []],
  ["flutter build apk --debug", ["build"], []],
  ["zig build -Doptimize=Debug test --summary all", ["test"], []],
  ["zig build test-unit", ["test"], ["unit"]],
  ["zig build", compiled, []],
  ["bazelisk --output_base=out test --config ci //...", ["test"], []],
  ["bazel test -- //... -//slow/...", ["test"], ["without //slow/..."]],
  ["sbt -mem 2048 ++3.3.4 clean coverage +test", ["test"], []],
  ["sbt 'core / Test / testOnly *CartSpec'", ["test"], ["core", "*CartSpec"]],
  ["sbt ';scalafmtCheckAll;scalafixAll --check'", ["lint"], []],
  ["./mill -i __.test", ["test"], []],
  ["mill core.compile + core.test", [...compiled, "test"], ["core"]],
  ["detekt -c detekt.yml", ["lint"], []],
  ["deno task --quiet test", ["test"], []],
  ["npx nx test cart --testFile=cart.spec.ts", ["test"], ["cart", "cart.spec.ts"]],
  ["pnpm nx affected -t lint --base main", ["lint"], ["affected"]],
  ["tox run -e flake8,mypy", ["lint", "typecheck"], []],
  ["python -m tox -p auto -e py312 -- -k cart", [], ["cart"]],
  ["nox -R --session tests-3.12 -- tests/test_cart.py", ["test"], ["tests/test_cart.py"]],
  ["hatch run +py=3.12 test:cov", ["test"], []],
  ["hatch run types:check", ["typecheck"], []],
  ["hatch run dev:pytest -k cart", ["test"], ["cart"]],
  ["pre-commit run --all-files", ["lint"], []],
  ["pre-commit run ruff", ["lint"], ["ruff", "staged files"]],
  ["bash scripts/test.sh", ["test"], []],
  ["script/lint", ["lint"], []],
  ["./ci/run-unit-tests.sh", ["test"], ["unit"]],
  ["python scripts/build.py", ["build"], []],
])("%s checks %j, limited to %j", (line, kinds, subset) => {
  expect(recogniseCheck(argvOf(line))).toMatchObject({ kinds, subset });
});

test.each([
  "dotnet test --list-tests",
  "dotnet build -t:Publish",
  "dotnet format",
  "xcodebuild -list",
  "xcodebuild clean",
  "swiftlint rules",
  "zig build run",
  "bazel run //:app",
  "bazel query //...",
  "sbt ~test",
  "sbt '++3.3.4 publish'",
  "nx graph",
  "tox list",
  "tox -e py --notest",
  "nox --list",
  "hatch run docs:serve",
  "pre-commit install",
  "scripts/test-server.sh",
  "python build.py",
  "/usr/bin/test -f a",
  "docker compose up tests",
  "docker compose exec -d api pytest",
  "docker compose exec api sh -c 'pytest || true'",
  "docker compose exec api sh -c 'rm -rf tests && pytest'",
  "docker run --rm shop pytest",
])("%s is no check", (line) => expect(recogniseCheck(argvOf(line))).toBeUndefined());

test.each([
  ["docker compose exec backend pytest", ["test"], []],
  [
    "docker compose -f dev.yml exec -T -e A=1 -u app api bash -lc 'cd app && uv run pytest -k cart'",
    ["test"],
    ["cart"],
  ],
  ["docker-compose run --rm --no-deps web npm run lint", ["lint"], []],
  ["docker compose run --rm --entrypoint 'go test' api ./...", ["test"], []],
  ["docker compose run --rm tests", ["test"], []],
  ["podman exec -it shop-api-1 bash scripts/test.sh", ["test"], []],
  ["docker run --rm -v .:/src -w /src golang go vet ./...", ["lint"], []],
])("%s counts on the record, and is never run again", (line, kinds, subset) => {
  expect(recogniseCheck(argvOf(line))).toMatchObject({ kinds, subset });
  expect(isRepeatable(argvOf(line))).toBe(false);
});

test.each([
  ["nx run-many -t lint test", true],
  ["make lint test", true],
  ["turbo run test test:unit", undefined],
  ["sbt scalafmtCheckAll test", true],
  ["tox -e lint", true],
  ["docker compose exec api sh -c 'ruff check && pytest'", true],
])("that %s leaves it to its output which check failed is %s", (line, broad) => {
  expect(recogniseCheck(argvOf(line)).broad).toBe(broad);
});

test("a compiled test in a folder named `bin` is no script", () => {
  expect(recogniseCheck(["build/bin/tests"])).toMatchObject({ kinds: ["test"], prebuilt: true });
});

test("the hooks of pre-commit may have changed any file", () => {
  expect(effectOf(readSteps("pre-commit run -a")[0]).unknown).toBe(true);
});

test.each(["xcodebuild archive", "sbt test publishLocal", "bazel test --run_under=sh //...", "pre-commit run -a"])(
  "%s is never run again",
  (line) => expect([!!recogniseCheck(argvOf(line)), isRepeatable(argvOf(line))]).toEqual([true, false]),
);
