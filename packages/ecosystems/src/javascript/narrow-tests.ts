// How each test runner is told to run only the tests that failed.
import { join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { FailingTest, RerunTool } from "../contract/reruns.ts";
import { textOf } from "../host/disk.ts";
import { anyText, every, withoutFlags, withoutOperands } from "../reruns/arguments.ts";

const valued = words("--root --rootDir --roots --dir --exclude --ignore --require -r --import --preload --config -c");
const partsOf = (name: string) => name.split(/ [>›] /);
const titleOf = (name: string) => partsOf(name).at(-1) ?? "";
const bails = (args: readonly string[]) => args.some((arg) => /^(?:--bail(?:=|$)|-b$)/.test(arg));

const withoutBail = (args: readonly string[]) =>
  withoutFlags(
    args.filter((arg, at) => !(/^\d+$/.test(arg) && bails([args[at - 1] ?? ""]))),
    [],
    ["--bail", "-b"],
  );

/** Runners join a test's name to its groups in different ways, but all end with the test's own. */
function byName(flag: string, tests: readonly FailingTest[]): string[] {
  const names = every(tests, "name")?.map(titleOf);
  return names ? [`${flag}=${anyText(names)}$`] : [];
}

/** A runner that takes files as operands, and a pattern for the names. `noBail` overrides its settings file. */
function runner(name: string, flag: string, noBail: string[], stopped?: RegExp): RerunTool {
  return {
    commands: [name],
    name,
    narrow(args, tests) {
      const files = every(tests, "file")?.map((file) => `./${file}`);
      const subcommand = args[0] === "run" ? ["run"] : [];
      const flags = withoutOperands(withoutFlags(withoutBail(args), [flag, "-t"], ["--coverage", "--"]), valued);
      return files && [...subcommand, ...files, ...flags, ...noBail, ...byName(flag, tests)];
    },
    keepGoing: (args, output) => (bails(args) || stopped?.test(output) ? [...withoutBail(args), ...noBail] : undefined),
  };
}

/** Before 3.2, Vitest may go on to watch the files even without a terminal, unless it is told to run or that this is CI. */
function envToEndVitest(args: readonly string[], folders: readonly string[]) {
  if (args.some((arg) => /^(?:run|--run|--no-watch|--watch=false)$/.test(arg))) return undefined;
  const manifest = folders.map((folder) => textOf(join(folder, "node_modules/vitest/package.json"))).find(Boolean);
  return /"version": ?"(?:[0-2]|3\.[01])\./.test(manifest ?? "") ? { CI: "true" } : undefined;
}

/** A subtest runs only if the test around it matches too. A suite that matches would run all of its tests. */
function namesToMatch({ name = "", source = "" }: FailingTest): string[] {
  const isSuite = (part: string) => new RegExp(`\\b(?:describe|suite)\\(\\s*.${anyText([part])}`).test(source);
  return partsOf(name).filter((part, at, parts) => at === parts.length - 1 || !isSuite(part));
}

const nodeTest: RerunTool = {
  commands: ["node", "tsx"],
  name: "node:test",
  narrow(args, tests) {
    const files = every(tests, "file");
    if (!args.includes("--test") || !files) return undefined;
    const names = every(tests, "name") && tests.flatMap(namesToMatch);
    const flags = withoutOperands(withoutFlags(args, ["--test-name-pattern"], ["--test"]), valued);
    return [...flags, "--test", ...(names ? [`--test-name-pattern=^${anyText(names)}$`] : []), ...files];
  },
};

const mocha: RerunTool = {
  commands: ["mocha"],
  name: "mocha",
  // Its output names the file that threw, which need not be the test's.
  narrow: (args, tests) =>
    every(tests, "name") && [
      ...withoutFlags(withoutBail(args), words("--grep -g --fgrep -f"), words("--invert -i")),
      "--no-bail",
      ...byName("--grep", tests),
    ],
  keepGoing: (args) => (bails(args) ? withoutBail(args) : undefined),
};

/** A runner that takes files as operands. `dropped` are its own choices of tests, and what would stop or measure a run. */
function byFiles(
  command: string,
  name: string,
  dropped: { valued: string; bare: string },
  picks: (names: string[]) => string[],
): RerunTool {
  return {
    commands: [command],
    name,
    narrow(args, tests) {
      const [files, names] = [every(tests, "file"), every(tests, "name")];
      const flags = withoutOperands(withoutFlags(args, words(dropped.valued), words(dropped.bare)), valued);
      return files && [...files, ...flags, ...(names ? picks(names) : [])];
    },
  };
}

const ava: RerunTool = {
  commands: ["ava"],
  name: "ava",
  // It begins a title with the file's name only among other files, so they all stay.
  narrow(args, tests) {
    const picks = every(tests, "name")?.map((name) => `--match=${titleOf(name)}`);
    return picks && [...withoutFlags(args, ["--match", "-m"], ["--fail-fast"]), ...picks];
  },
};

export const testRunners: RerunTool[] = [
  nodeTest,
  mocha,
  ava,
  { ...runner("vitest", "--testNamePattern", ["--bail=0"]), envToEnd: envToEndVitest },
  runner("jest", "--testNamePattern", ["--bail=0"], /^Test Suites: .*\d of \d+ total/m),
  runner("bun test", "--test-name-pattern", []),
  byFiles("playwright test", "playwright", { valued: "--grep -g --shard --max-failures", bare: "-x" }, (names) => [
    `--grep=${anyText(names.map(titleOf))}`,
  ]),
  // Its filter sees only the outermost test.
  byFiles("deno test", "deno test", { valued: "--filter", bare: "--fail-fast --coverage" }, (names) => [
    `--filter=/^${anyText(names.map((name) => name.split(" ... ")[0] ?? ""))}$/`,
  ]),
  byFiles("borp", "node:test", { valued: "--pattern -p", bare: "--coverage -C --check-coverage" }, () => []),
];
