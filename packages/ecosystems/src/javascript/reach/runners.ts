// The runners' own ways to find related tests follow imports and nothing else, so the files are named to them instead.
import { posix } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import { words } from "../../commands/arguments.ts";
import type { ReachCall, ReachTool, Selection } from "../../contract/reach.ts";
import { foldersUp } from "../../files/project.ts";
import { type Flags, filesGiven, isPattern, splitArguments } from "../../reach/operands.ts";
import { readPackageJson } from "../package-json.ts";

const unit = "test files";
const declaresTest = /(?<![\w.$])(?:describe|suite|it|test)(?:\.\w{1,20}){0,3}[(`]|\bimport\.meta\.vitest\b/;

/** The files that a runner could take for tests, whatever its settings call them. */
const possibleTests = ({ paths, textOf, roleOf }: ReachCall) =>
  paths.filter((path) => textOf(path) && (roleOf(path) === "test" || declaresTest.test(textOf(path)) || isSuite(path)));

/** A runner may take every file in such a folder, and a file may get its tests from a helper. */
const isSuite = (path: string) => /(?:^|\/)__tests__\/|\.(?:e2e|e2e-spec|test-d|cy)\.\w+$/.test(path);

/** What the manifests around a runner and below it hold under its name. */
async function inManifests({ project, cwd, paths }: ReachCall, runner: string): Promise<string> {
  const below = paths.filter((path) => path.endsWith("/package.json")).map((path) => posix.join(cwd, path, ".."));
  const manifests = await Promise.all([...foldersUp(cwd), ...below].map((folder) => readPackageJson(project, folder)));
  return JSON.stringify(manifests.map((manifest) => manifest?.[runner]));
}

/** The tests of a runner whose operands are parts of their paths. It still finds them by its own settings. */
function filtered(call: ReachCall, args: readonly string[], known: Flags) {
  const split = splitArguments(args, known);
  if (!split || split.operands.some((word) => !/^[\w./@-]+$/.test(word)) || call.namesReached(split.flags.join(" ")))
    return undefined;
  const filters = split.operands.map((word) => posix.normalize(word).replace(/^\.\/?$/, ""));
  const passes = (test: (filter: string) => boolean) => filters.length === 0 || filters.some(test);
  const all = possibleTests(call).filter((path) => passes((part) => path.toLowerCase().includes(part.toLowerCase())));
  const picked = all.filter((path) => call.reached.has(path));
  // Runners differ in whether a filter matches in the middle of a path.
  const mayOverreport = !picked.every((path) => passes((part) => path.startsWith(part)));
  return all.length > 0 ? { all, picked, unit, mayOverreport, flags: split.flags } : undefined;
}

const vitestFlags = {
  valued:
    words(`--config -c --project --reporter --outputFile --environment --pool --mode --exclude --testTimeout --retry
    --bail --maxWorkers --minWorkers --testNamePattern -t`),
  bare: words("--run --coverage --globals --silent --passWithNoTests --dom --color --allowOnly"),
};

const withoutCoverageFlag = (args: readonly string[], hasThreshold: boolean) =>
  args.includes("--coverage") && !hasThreshold ? args.filter((arg) => !/^--coverage(?:$|\.\w+=)/.test(arg)) : undefined;

const hasVitestThreshold = (said: string) => /threshold|\b(?:lines|branches|statements): /i.test(said);

const vitest: ReachTool = {
  commands: ["vitest"],
  ignoresTypes: true,
  dependsOn: "run",
  settings: /(?:^|\/)(?:(?:vite|vitest)(?:\.\w+)?\.(?:config|workspace)\.\w+$|__mocks__\/)/,
  quicker: ({ args, settings }) => withoutCoverageFlag(args, hasVitestThreshold([...args, settings].join("\n"))),
  select(call) {
    const verb = call.args[0] === "run" ? ["run"] : [];
    const said = `${call.args.join(" ")}\n${call.settings}`;
    const isBeyondFiles = /isolate(?:: |=)false|--(?:no-isolate|changed|shard|root|dir)\b/i;
    if (isBeyondFiles.test(said) || /^(?:related|bench|watch|dev|list)$/.test(call.args[0] ?? "")) return undefined;
    const found = filtered(call, call.args.slice(verb.length), vitestFlags);
    if (!found) return undefined;
    const hasThreshold = /--coverage|\benabled\b/.test(said) && hasVitestThreshold(said);
    const flags = found.flags.filter(
      (flag) => flag !== "--passWithNoTests" && !(hasThreshold && /^--coverage/.test(flag)),
    );
    const args = [...verb, ...found.picked, ...flags, "--passWithNoTests"];
    return {
      ...found,
      args: hasThreshold ? [...args, "--coverage.enabled=false"] : args,
      mayUnderreport: hasThreshold || /typecheck|storybook|doctest/i.test(said),
    };
  },
};

const jestFlags = {
  valued: words(
    "--config -c --env --maxWorkers -w --testTimeout --testNamePattern -t --outputFile --coverageDirectory",
  ),
  bare: words(`--ci --coverage --runInBand -i --verbose --silent --passWithNoTests --forceExit --detectOpenHandles --colors
    --bail`),
};

const jest: ReachTool = {
  commands: ["jest"],
  dependsOn: "run",
  settings: /(?:^|\/)(?:(?:jest(?:\.\w+)?|babel)\.config\.\w+$|\.babelrc$|__mocks__\/)/,
  async quicker(call) {
    // A preset is settings that cannot be seen here.
    const said = [...call.args, call.settings, await inManifests(call, "jest")].join("\n");
    return withoutCoverageFlag(call.args, /coverageThreshold|preset/.test(said));
  },
  async select(call) {
    const inManifest = await inManifests(call, "jest");
    const picksOtherwise =
      /^--(?:testPathPattern|findRelated|runTestsByPath|only|changed|lastCommit|shard|rootDir|watch)/;
    if (call.args.some((arg) => picksOtherwise.test(arg)) || call.namesReached(inManifest)) return undefined;
    const found = filtered(call, call.args, jestFlags);
    if (!found) return undefined;
    const said = [...call.args, call.settings, inManifest].join("\n");
    const hasThreshold = /--coverage|collectCoverage\b/.test(said) && /coverageThreshold/.test(said);
    const flags = found.flags.filter(
      (flag) => flag !== "--passWithNoTests" && !(hasThreshold && flag === "--coverage"),
    );
    const args = [...found.picked.map(escapeRegExp), ...flags, "--passWithNoTests"];
    return { ...found, args: hasThreshold ? [...args, "--coverage=false"] : args, mayUnderreport: hasThreshold };
  },
};

const bunFlags = {
  valued: words("--timeout --preload --test-name-pattern -t --reporter --reporter-outfile --env-file"),
  bare: words("--coverage --bail --only --todo"),
};

const bun: ReachTool = {
  commands: ["bun test"],
  ignoresTypes: true,
  dependsOn: "shared run",
  settings: /(?:^|\/)bunfig\.toml$/,
  select(call) {
    // A module that one file mocks stays mocked for all that follow.
    const mocking = call.paths.filter((path) => call.textOf(path).includes("mock.module("));
    const isTest = (path: string) => /[._](?:test|spec)\.\w+$/.test(path);
    const paths = call.paths.filter(isTest);
    const isAnyReached = paths.some((path) => call.reached.has(path));
    const reached = new Set([...call.reached, ...(isAnyReached ? mocking : [])]);
    const found = filtered({ ...call, paths, reached }, call.args, bunFlags);
    const hasThreshold = /coverageThreshold/.test(call.settings);
    if (!found || hasThreshold || !mocking.every(isTest)) return undefined;
    return { ...found, args: [...found.flags, "--pass-with-no-tests", ...found.picked] };
  },
};

const nodeFlags = {
  valued: words(`--import --require -r --loader --experimental-loader --test-reporter --test-reporter-destination
    --test-concurrency --test-timeout --test-name-pattern --env-file --conditions -C`),
  bare: words(`--test --enable-source-maps --test-force-exit --experimental-strip-types --experimental-test-coverage
    --experimental-test-module-mocks --experimental-vm-modules`),
};

const foundByNode = /(?:^|\/)(?:test\/.*|test|test-[^/]*|[^/]*[._-]test)\.[cm]?[jt]s$/;

const node: ReachTool = {
  commands: ["node", "tsx"],
  dependsOn: "run",
  select(call): Selection | undefined {
    const split = call.args.includes("--test") ? splitArguments(call.args, nodeFlags) : undefined;
    const given = split && filesGiven(split.operands, call);
    if (!split || !given || call.namesReached(split.flags.join(" "))) return undefined;
    if (split.flags.some((flag) => /-test-(?:coverage-(?:lines|branches|functions)|isolation|shard)/.test(flag)))
      return undefined;
    const naming = split.operands.filter((word) => isPattern(word) || call.paths.includes(posix.normalize(word)));
    const named = new Set(naming.length > 0 ? filesGiven(naming, call) : []);
    const all = given.filter((path) => call.textOf(path) && (named.has(path) || foundByNode.test(path)));
    const picked = all.filter((path) => call.reached.has(path));
    // Whether it finds TypeScript, or looks into a hidden folder, depends on its version.
    const mayOverreport = picked.some((path) => !named.has(path) && /ts$|(?:^|\/)\./.test(path));
    return all.length > 0 ? { all, picked, unit, args: split.flags, takesPaths: true, mayOverreport } : undefined;
  },
};

/** A hook outside every suite runs around the tests of all files. */
const rootHook = /^(?:before|after|setup|teardown|suiteSetup)(?:Each)?\(|\bmochaHooks\b/m;

const mocha: ReachTool = {
  commands: ["mocha"],
  dependsOn: "shared run",
  settings: /(?:^|\/)(?:\.mocharc\.\w+|mocha\.opts)$/,
  async select(call) {
    const { args, paths, reached, textOf, namesReached } = call;
    const loaded = args.filter(
      (arg, at) => /^(?:--require|-r|--file|--import)\b/.test(`${args[at - 1]}`) || /=/.test(arg),
    );
    const hooks = paths.filter((path) => rootHook.test(textOf(path)));
    const isSetUp = hooks.some((path) => reached.has(path)) || namesReached(loaded.join(" "));
    if (isSetUp || args.includes("--") || namesReached(await inManifests(call, "mocha"))) return undefined;
    const spared = possibleTests(call).filter((path) => !reached.has(path) && !hooks.includes(path));
    // It loads a helper that lies among the tests, whether or not a test imports it.
    const picked = paths.filter(
      (path) => reached.has(path) && (call.roleOf(path) !== "product" || declaresTest.test(textOf(path))),
    );
    // Its settings may name tests too, and it adds those to its operands. So the others are ignored instead.
    const ignored = spared.filter((path) => !/[*?{}()[\]!]/.test(path)).map((path) => `--ignore=${path}`);
    return { all: [...picked, ...spared], picked, unit, args: [...args, ...ignored] };
  },
};

export const runners = [vitest, jest, bun, node, mocha];
