import type { TaskCall } from "../contract/tasks.ts";
import { leadingFlags, readArguments, valuesOf, words } from "./arguments.ts";

export const folderFlags = words("--prefix --dir -C --cwd --directory");

/** Reads the call of a runner that takes several tasks, as `make lint test` does. */
export function callOfManyTasks(args: readonly string[]): TaskCall | undefined {
  const { flags, operands } = readArguments(args, [...folderFlags, "--filter", "-F", "-f"]);
  if (flags.has("-n") || flags.has("--dry-run")) return undefined;
  return {
    names: operands.filter((operand) => !operand.includes("=") && !/^(\d+|run)$/.test(operand)),
    folder: valuesOf(flags, folderFlags)[0] ?? ".",
    packages: valuesOf(flags, ["--filter", "-F"]),
    args: operands.filter((operand) => operand.includes("=")),
  };
}

/** Reads the call of a runner that passes all after the first task on to it, as `just test -k login` does. */
export function callOfOneTask(args: readonly string[]): TaskCall | undefined {
  const { rest } = leadingFlags(args);
  const [name, ...passed] = leadingFlags(rest.slice(["run", "r"].includes(rest[0] ?? "") ? 1 : 0)).rest;
  return name === undefined ? undefined : { names: [name], folder: ".", packages: [], args: passed };
}

/** For a runner that takes further tasks where others take arguments. */
export const namesMoreTasks = ({ args }: TaskCall): boolean => args.some((arg) => /^\w[\w:-]*(=|$)/.test(arg));
