import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Reruns, RerunTool } from "../contract/reruns.ts";
import { withoutFlags } from "../reruns/arguments.ts";
import { testRunners } from "./narrow-tests.ts";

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
    ...testRunners,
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
