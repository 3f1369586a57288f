import type { CheckKind } from "@crossexamine/core";
import { words } from "./arguments.ts";

/** How to read one checking tool's arguments. */
export interface Tool {
  /** The program and its subcommand. */
  name: string;
  kinds: CheckKind[];
  implies?: CheckKind[];
  silent?: boolean;
  formatter?: boolean;
  /** Flags that narrow the run and take a value. */
  filters?: string[];
  /** Flags that narrow the run by themselves. */
  narrowing?: string[];
  /** Other flags that take a value. One that is missing here makes the run count as a subset, which is the safe side. */
  valued?: string[];
  /** Operands that leave the run whole. */
  whole?: string[];
  /** Values of a filter that leave it whole. */
  wholeFilter?: RegExp;
  /** What the tool takes when given no operand, where that is less than everything. */
  defaultOperand?: string;
  /** It is a check only with one of these flags. */
  needs?: string[];
  /** A flag after the first operand goes to that script, as in `node deploy.js --test`. */
  flagsComeFirst?: boolean;
  /** With one of these flags it checks nothing. */
  unless?: string[];
  /** Flags with which it rewrites source files, beside the usual ones. */
  rewriting?: string[];
}

const compiled: CheckKind[] = ["build", "typecheck"];
const testFolders = words("test tests test/ tests/ ./test ./tests ./test/ ./tests/ spec spec/");
const sourceFolders = words("src src/ ./src");

const go = {
  valued: words(
    "-tags -o -p -C -mod -ldflags -gcflags -count -timeout -parallel -coverprofile -coverpkg -covermode -cpu",
  ),
  whole: ["./..."],
  defaultOperand: ".",
};
const goTest = {
  ...go,
  kinds: ["test"],
  implies: compiled,
  filters: words("-run -skip -bench -fuzz"),
  narrowing: ["-short"],
} satisfies Partial<Tool>;
const cargo = {
  filters: words("-p --package --test --bin --example --exclude --skip -E"),
  narrowing: words("--lib --bins --doc --tests --ignored"),
  valued: words(
    "--features -F --target --target-dir --profile --manifest-path -j --jobs --test-threads --color -D -W -A",
  ),
};
const javaScriptFilters = words(`-t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
  --testMatch --project --selectProjects --ignoreProjects --shard --grep -g --fgrep --grep-invert --exclude --ignore --dir`);
const nodeFilters = words("--test-name-pattern --test-skip-pattern --test-shard");
const pythonFilters = words("-k -m --deselect --ignore --ignore-glob");
/** For a task, where the runner behind it is not known. */
export const anyTestFilter = [...new Set([...javaScriptFilters, ...nodeFilters, ...pythonFilters, "-run"])];

const javaScriptTests = {
  kinds: ["test"],
  filters: javaScriptFilters,
  narrowing: words("--changed --onlyChanged --onlyFailures --findRelatedTests --last-failed"),
  valued: words(
    "--config -c --reporter --reporters --maxWorkers --workers --pool --testTimeout --timeout --require -r",
  ),
  whole: ["run", ...testFolders],
  unless: words("--listTests --list --ui"),
  rewriting: ["-u"],
} satisfies Partial<Tool>;
const linter = {
  kinds: ["lint"],
  whole: sourceFolders,
  valued: words("--config -c --ext --max-warnings --format -f"),
} satisfies Partial<Tool>;
const formatter = { ...linter, formatter: true, needs: ["--check"] } satisfies Partial<Tool>;
const nodeTests = {
  kinds: ["test"],
  needs: ["--test"],
  flagsComeFirst: true,
  filters: nodeFilters,
  narrowing: ["--test-only"],
  valued: words("--test-reporter --import --require -r --loader --experimental-loader --env-file --conditions -C"),
  whole: testFolders,
  unless: words("-e --eval -p --print"),
} satisfies Partial<Tool>;
const typeChecker = {
  kinds: ["typecheck"],
  whole: sourceFolders,
  valued: words("--config-file --python-version"),
} satisfies Partial<Tool>;
const typeScript = {
  kinds: ["typecheck"],
  silent: true,
  valued: words("-p --project --pretty"),
} satisfies Partial<Tool>;
const pythonTests = {
  kinds: ["test"],
  filters: pythonFilters,
  narrowing: words("--lf --last-failed"),
  valued: words("-n -p -c -o -W --tb --maxfail --timeout --durations --cov-report --junitxml"),
  whole: testFolders,
  unless: words("--collect-only --co --fixtures"),
} satisfies Partial<Tool>;

/** The first whose name matches is taken, so a subcommand comes before its program. */
export const tools: Tool[] = [
  { name: "go test", ...goTest, unless: words("-c -list") },
  { name: "gotestsum", ...goTest, valued: [...go.valued, "--format"] },
  { name: "go build", ...go, kinds: compiled, silent: true },
  { name: "go vet", ...go, kinds: ["lint"], implies: compiled, silent: true },
  {
    name: "golangci-lint run",
    kinds: ["lint"],
    whole: ["./..."],
    valued: words("--timeout -c --config --build-tags"),
    filters: ["--new-from-rev"],
  },
  { name: "staticcheck", ...go, kinds: ["lint"], silent: true },

  {
    name: "cargo test",
    ...cargo,
    kinds: ["test"],
    implies: compiled,
    unless: words("--no-run --list"),
  },
  { name: "cargo nextest run", ...cargo, kinds: ["test"], implies: compiled },
  { name: "cargo build", ...cargo, kinds: compiled },
  { name: "cargo check", ...cargo, kinds: compiled },
  { name: "cargo clippy", ...cargo, kinds: ["lint"], implies: compiled },
  { name: "cargo fmt", ...cargo, kinds: ["lint"], formatter: true, needs: ["--check"], silent: true },

  { name: "pytest", ...pythonTests },
  { name: "py.test", ...pythonTests },
  {
    name: "unittest",
    kinds: ["test"],
    filters: ["-k"],
    valued: words("-s -p -t"),
    whole: ["discover", ...testFolders],
  },
  { name: "manage.py test", kinds: ["test"] },
  // An environment may as well lint or build the docs, so only the output tells what was checked.
  { name: "tox", kinds: [], filters: ["-e"], wholeFilter: /^(py(py)?[\d.]*t?(,|$))+$/ },
  { name: "mypy", ...typeChecker },
  { name: "pyright", ...typeChecker },
  { name: "basedpyright", ...typeChecker },
  { name: "ty check", ...typeChecker },
  { name: "ruff check", ...linter, filters: ["--select"] },
  { name: "ruff format", ...formatter },
  { name: "black", ...formatter },
  { name: "flake8", ...linter, silent: true },
  { name: "pylint", ...linter },

  { name: "node", ...nodeTests },
  { name: "tsx", ...nodeTests },
  { name: "vitest", ...javaScriptTests },
  { name: "jest", ...javaScriptTests },
  { name: "mocha", ...javaScriptTests, rewriting: [] },
  { name: "ava", ...javaScriptTests },
  { name: "bun test", ...javaScriptTests },
  { name: "deno test", ...javaScriptTests, filters: ["--filter"] },
  { name: "playwright test", ...javaScriptTests },
  { name: "tsc", ...typeScript, unless: words("--init --showConfig --noCheck --listFilesOnly") },
  { name: "tsgo", ...typeScript },
  { name: "vue-tsc", ...typeScript },
  { name: "svelte-check", ...typeChecker },
  { name: "deno check", ...typeChecker },
  { name: "eslint", ...linter, silent: true },
  { name: "oxlint", ...linter },
  { name: "biome check", ...linter },
  { name: "biome lint", ...linter },
  { name: "biome ci", ...linter },
  { name: "deno lint", ...linter },
  { name: "next lint", ...linter },
  { name: "prettier", ...formatter, valued: ["--config"], needs: words("--check -c") },
  { name: "vite build", kinds: ["build"] },
  { name: "next build", kinds: ["build"] },
  { name: "tsup", kinds: ["build"] },
  { name: "webpack", kinds: ["build"] },

  { name: "rspec", kinds: ["test"], filters: words("-e --example --tag"), whole: testFolders },
  { name: "rubocop", ...linter, rewriting: words("-a -A --autocorrect") },
  { name: "phpunit", kinds: ["test"], filters: words("--filter --testsuite --group"), whole: testFolders },
  { name: "dotnet test", kinds: ["test"], implies: compiled, filters: ["--filter"] },
  { name: "dotnet build", kinds: compiled },
  { name: "swift test", kinds: ["test"], implies: compiled, filters: ["--filter"] },
  { name: "swift build", kinds: compiled },
  { name: "mix test", kinds: ["test"] },
  { name: "ctest", kinds: ["test"], filters: ["-R"], valued: ["--test-dir"] },
  { name: "shellcheck", ...linter, silent: true },
  ...words("mvn mvnw").flatMap((program): Tool[] => [
    {
      name: `${program} test`,
      kinds: ["test"],
      implies: compiled,
      filters: words("-Dtest -pl"),
      unless: ["-DskipTests"],
    },
    { name: `${program} compile`, kinds: compiled, filters: ["-pl"] },
  ]),
  ...words("gradle gradlew").flatMap((program): Tool[] => [
    { name: `${program} test`, kinds: ["test"], implies: compiled, filters: ["--tests"] },
    { name: `${program} build`, kinds: compiled },
  ]),
];
