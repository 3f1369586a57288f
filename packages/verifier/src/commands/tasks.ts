import type { CheckKind } from "@crossexamine/core";
import { leadingFlags, readArguments, valuesOf, words } from "./arguments.ts";
import type { Task } from "./invocation.ts";

/** A call to a task runner, before anything is known about what the tasks do. */
export interface TaskCall {
  runner: Task["runner"] | undefined;
  names: string[];
  folder: string;
  /** The workspace packages that it was limited to. */
  packages: string[];
  /** The arguments that are passed on to the task. */
  args: string[];
}

const folderFlags = words("--prefix --dir -C --cwd --directory");
const packageFlags = words("--filter -F --workspace -w");

function packageManagerCall(program: string, args: string[]): TaskCall | undefined {
  // For pnpm, `-w` means the workspace root and takes no value.
  const filters = packageFlags.filter((flag) => program === "npm" || flag !== "-w");
  const valued = [...folderFlags, ...filters];
  const before = leadingFlags(args, valued);
  const yarnWorkspace = before.rest[0] === "workspace" ? before.rest.splice(0, 2).slice(1) : [];
  const explicit = ["run", "run-script"].includes(before.rest[0] ?? "");
  const after = leadingFlags(before.rest.slice(explicit ? 1 : 0), valued);
  const [name, ...passed] = after.rest;
  if (name === undefined) return undefined;
  // `npm ci`, `pnpm ci` and `bun build` are the package managers' own commands.
  if (!explicit && (name === "ci" || (["npm", "bun"].includes(program) && !["test", "t"].includes(name))))
    return undefined;

  const separator = passed.includes("--") ? passed.indexOf("--") : passed.length;
  const trailing = program === "npm" ? readArguments(passed.slice(0, separator), valued) : undefined;
  const flags = new Map([...before.flags, ...after.flags, ...(trailing?.flags ?? [])]);
  return {
    runner: "npm",
    names: [name === "t" ? "test" : name],
    folder: valuesOf(flags, folderFlags)[0] ?? ".",
    packages: [...yarnWorkspace, ...valuesOf(flags, filters)],
    args: trailing ? [...trailing.operands, ...passed.slice(separator)] : passed,
  };
}

function manyTasksCall(runner: TaskCall["runner"], args: string[]): TaskCall | undefined {
  const { flags, operands } = readArguments(args, [...folderFlags, "--filter", "-F", "-f"]);
  if (flags.has("-n") || flags.has("--dry-run")) return undefined;
  const names = operands.filter((operand) => !operand.includes("=") && !/^(\d+|run)$/.test(operand));
  return {
    runner,
    names: names.length === 0 && runner === "make" ? ["all"] : names,
    folder: valuesOf(flags, folderFlags)[0] ?? ".",
    packages: valuesOf(flags, ["--filter", "-F"]),
    args: operands.filter((operand) => operand.includes("=")),
  };
}

function oneTaskCall(runner: TaskCall["runner"], args: string[]): TaskCall | undefined {
  const { rest } = leadingFlags(args);
  const [name, ...passed] = leadingFlags(rest.slice(["run", "r"].includes(rest[0] ?? "") ? 1 : 0)).rest;
  return name === undefined ? undefined : { runner, names: [name], folder: ".", packages: [], args: passed };
}

export function readTaskCall([program = "", ...args]: string[]): TaskCall | undefined {
  if (["pnpm", "yarn", "bun"].includes(program) && args[0] === "turbo") return readTaskCall(args);
  if (["npm", "pnpm", "yarn", "bun"].includes(program)) return packageManagerCall(program, args);
  if (program === "make") return manyTasksCall("make", args);
  if (program === "turbo") return manyTasksCall(undefined, args);
  if (program === "just" || program === "mise") return oneTaskCall(program, args);
  if (program === "task" || program === "rake") return oneTaskCall(undefined, args);
  return undefined;
}

const kindsByName: [name: RegExp, kinds: CheckKind[]][] = [
  [/^(type-?check|check[:_-]types?|test[:_-]types?|types?[:_-]check|tsc|mypy)\b/, ["typecheck"]],
  [/^(lint|eslint|clippy|vet|(test|check)[:_-]lint)\b/, ["lint"]],
  [/^(tests?|pytest|jest|vitest)(\b|_)/, ["test"]],
  [/^(build|compile|all$)\b/, ["build"]],
  [/^(checks?|ci|verify|validate|types$)\b/, []],
];

/** Suffixes that say how a task runs, and not that it runs only a part. */
const wholeSuffixes = new Set(words("all ci run once full cov coverage check fix verbose"));

/** Tasks that change the world or never end, whatever their name starts with. */
export const notChecks =
  /watch|deploy|publish|release|push|upload|install|serve|docker|migrat|seed|reset|clean|setup|\b(dev|ui)\b/;

/** What a task's name says about it; undefined if it does not sound like a check. */
export function readTaskName(name: string): { kinds: CheckKind[]; subset: string[] } | undefined {
  const known = kindsByName.find(([pattern]) => pattern.test(name));
  if (!known || notChecks.test(name)) return undefined;
  const suffixes = name.replace(known[0], "").split(/[:_-]/);
  return { kinds: known[1], subset: suffixes.filter((suffix) => suffix !== "" && !wholeSuffixes.has(suffix)) };
}
