import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { FailingTest, Reruns, RerunTool } from "../contract/reruns.ts";
import { textOf } from "../host/disk.ts";
import { anyText, every, withoutFlags, withoutOperands } from "../reruns/arguments.ts";

const valued = words("--root --rootDir --roots --dir --exclude --ignore --require -r --import --preload --config -c");
const partsOf = (name: string) => name.split(/ [>›] /);
const bails = (args: readonly string[]) => args.some((arg) => /^(?:--bail(?:=|$)|-b$)/.test(arg));

const withoutBail = (args: readonly string[]) =>
  withoutFlags(
    args.filter((arg, at) => !(/^\d+$/.test(arg) && bails([args[at - 1] ?? ""]))),
    [],
    ["--bail", "-b"],
  );

/** Runners join a test's name to its groups in different ways, but all end with the test's own. */
function byName(flag: string, tests: readonly FailingTest[]): string[] {
  const names = every(tests, "name")?.map((name) => partsOf(name).at(-1) ?? "");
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

/** A tool that goes on if it is given this flag. `stopped` matches the output of a run that did not. */
function goesOnWith(command: string, flag: string, stopped: RegExp): RerunTool {
  return {
    commands: [command],
    name: command,
    keepGoing(args, output) {
      if (!stopped.test(output) || args.some((arg) => arg.split("=")[0] === flag)) return undefined;
      const end = args.includes("--") ? args.indexOf("--") : args.length;
      return command === "pnpm"
        ? [flag, ...args]
        : withoutFlags(args, [flag.split("=")[0] ?? ""]).toSpliced(end, 0, flag);
    },
  };
}

const missingModule =
  /(?:cannot find (?:module|package)|(?:can't|could not|failed to) resolve(?: import)?:?) \\?['"]([^'"\\]{1,500})/i;
const endings = ["", ...words(".js .jsx .mjs .cjs .ts .tsx .mts .cts .d.ts .json .node .vue .svelte")];

function placesOfMissing(line: string, folders: readonly string[]): string[] | undefined {
  const module = missingModule.exec(line)?.[1];
  // Aliases, built-in modules and Yarn's Plug'n'Play are not found by walking folders.
  if (module === undefined || /^(?:[@~$]\/|[#$]|\w+:)/.test(module)) return undefined;
  if (folders.some((folder) => existsSync(join(folder, ".pnp.cjs")))) return undefined;
  if (isAbsolute(module) || module.startsWith(".")) {
    const paths = isAbsolute(module) ? [module] : folders.map((folder) => join(folder, module));
    return paths.flatMap((path) => endings.map((ending) => path.replace(/\.[cm]?js$/, "") + ending));
  }
  const name = module.split("/", module.startsWith("@") ? 2 : 1).join("/");
  const searched = [
    ...folders.map((folder) => join(folder, "node_modules")),
    ...(process.env.NODE_PATH?.split(":") ?? []),
  ];
  return searched.map((folder) => join(folder, name));
}

export const reruns: Reruns = {
  tools: [
    nodeTest,
    mocha,
    { ...runner("vitest", "--testNamePattern", ["--bail=0"]), envToEnd: envToEndVitest },
    runner("jest", "--testNamePattern", ["--bail=0"], /^Test Suites: .*\d of \d+ total/m),
    runner("bun test", "--test-name-pattern", []),
    goesOnWith("turbo", "--continue", /^ ?Tasks: /m),
    goesOnWith("pnpm", "--no-bail", /ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/),
    goesOnWith("biome", "--max-diagnostics=none", /Diagnostics not shown/),
  ],
  taskPrograms: { npm: "node_modules/.bin" },
  placesOfMissing,
  conditionalSkip: {
    words: ["skip", "runIf", ".if("],
    // Only `test.skip("name"` at the start of a line, and `skip: true` or a reason, hold whatever happens.
    pattern:
      /\b(?:skipIf|runIf)\b|\.if\(|\bskip: (?!true|["'])|[{,] skip[ ,]|\.skip\b(?!\(\s*["'`]|\.each)|\b(?:t|ctx|context)\.skip\(|(?<![.\w])skip\(|[?:] \w+\.skip\b/,
  },
};
