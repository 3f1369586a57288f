import { leadingFlags, readArguments, valuesOf, words } from "../commands/arguments.ts";
import { callOfManyTasks, callOfOneTask, folderFlags } from "../commands/task-calls.ts";
import type { TaskCall, TaskRunner } from "../contract/tasks.ts";
import { packageManager, scriptsIn } from "./package-json.ts";

const managers = words("npm pnpm yarn bun");
const packageFlags = words("--filter -F --workspace -w");

function packageManagerCall(program: string, args: readonly string[]): TaskCall | undefined {
  if (!managers.includes(program)) return undefined;
  // For pnpm, `-w` means the workspace root and takes no value.
  const filters = packageFlags.filter((flag) => program === "npm" || flag !== "-w");
  const valued = [...folderFlags, ...filters, "--loglevel"];
  const before = leadingFlags(args, valued);
  const yarnWorkspace = before.rest[0] === "workspace" ? before.rest.splice(0, 2).slice(1) : [];
  const explicit = ["run", "run-script"].includes(before.rest[0] ?? "");
  const after = leadingFlags(before.rest.slice(explicit ? 1 : 0), valued);
  const [name, ...passed] = after.rest;
  if (name === undefined) return undefined;
  // `npm ci`, `pnpm ci` and `bun build` are the package managers' own commands.
  const needsRun = ["npm", "bun"].includes(program);
  if (!explicit && (name === "ci" || (needsRun && !["test", "t"].includes(name)))) return undefined;

  const separator = passed.includes("--") ? passed.indexOf("--") : passed.length;
  const trailing = program === "npm" ? readArguments(passed.slice(0, separator), valued) : undefined;
  const flags = new Map([...before.flags, ...after.flags, ...(trailing?.flags ?? [])]);
  return {
    names: [name === "t" ? "test" : name],
    folder: valuesOf(flags, folderFlags)[0] ?? ".",
    packages: [...yarnWorkspace, ...valuesOf(flags, filters)],
    args: trailing ? [...trailing.operands, ...passed.slice(separator)] : passed,
    // pnpm and Yarn also run a package's own programs: `pnpm vitest run a.test.ts`, `pnpm -F api exec tsc`.
    ...(!needsRun && { asProgram: name === "exec" ? passed : after.rest }),
  };
}

/** Reads `nx test api`, `nx run api:test` and `nx run-many -t lint test`. */
function nxCall(args: readonly string[]): TaskCall | undefined {
  const { flags, operands } = readArguments(args, words("-p --projects --parallel --base --head"));
  const [first = "", ...rest] = operands;
  const call = { folder: ".", args: [] };
  if (first === "run") {
    const [project = "", ...target] = rest[0]?.split(":") ?? [];
    return { ...call, names: [target.join(":")], packages: [project] };
  }
  if (first !== "run-many" && first !== "affected") return { ...call, names: [first], packages: rest };
  const targets = words("-t --target --targets").flatMap((flag) => flags.get(flag) || []);
  const packages = [...valuesOf(flags, ["-p", "--projects"]), ...(first === "affected" ? [first] : [])];
  return { ...call, names: [...targets, ...rest].flatMap((name) => name.split(",")), packages };
}

export const taskRunners: TaskRunner[] = [
  {
    // It stands for every program that runs the scripts of a package.json.
    name: "npm",
    programs: [...managers, ...words("run-s run-p npm-run-all concurrently")],
    readCall: packageManagerCall,
    files: {
      call: ["npm", "run"],
      // Always with `run`: `bun test` and `bun build` are Bun's own commands, not the scripts.
      callIn: async (project, folder) => [await packageManager(project, folder), "run"],
      names: ["package.json"],
      looksIn: "nearest",
      tasksIn: scriptsIn,
    },
  },
  { name: "turbo", programs: ["turbo"], readCall: (_, args) => callOfManyTasks(args) },
  { name: "nx", programs: ["nx"], readCall: (_, args) => nxCall(args) },
  {
    name: "deno",
    programs: ["deno"],
    readCall: (_, [first, ...args]) => (first === "task" ? callOfOneTask(args) : undefined),
  },
];
