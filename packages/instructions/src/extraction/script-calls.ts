import { leadingFlags, readArguments } from "@crossexamine/verifier/internal";
import { wordSet } from "../text.ts";
import type { ScriptMention } from "./mention.ts";

export interface ScriptCall extends Pick<ScriptMention, "program" | "filters" | "orProgram"> {
  name: string;
  /** Where a flag tells the runner to work. */
  folder: string | undefined;
}

export const nodeManagers = wordSet("npm pnpm yarn bun");

const sharedBuiltIns = `add audit bin cache config create dedupe dlx exec help i info init install link list login logout
  ls outdated owner pack patch patch-commit publish rebuild remove rm run tag uninstall unlink up update upgrade version
  view whoami why`;

const builtIns: Record<string, ReadonlySet<string>> = {
  pnpm: wordSet(`${sharedBuiltIns} approve-builds c cat-file cat-index ci clean deploy deprecate dist-tag docs doctor env
    fetch find-hash get ignored-builds import install-test it la licenses ll ln m multi patch-remove prune rb recursive
    restart root runtime search self-update server set setup store un pkg`),
  yarn: wordSet(`${sharedBuiltIns} autoclean check constraints env explain generate-lock-entry global import licenses node
    npm plugin policies search set stage team unplug upgrade-interactive versions workspace workspaces`),
  bun: wordSet(`${sharedBuiltIns} a build c ci completions feedback pm repl test x`),
};

const folderFlags = ["--prefix", "--dir", "-C", "--cwd", "--directory"];
const filterFlags = ["--filter", "-F", "--workspace"];
const otherValuedFlags = ["--loglevel", "--reporter", "--workspace-concurrency", "--env-file", "--resume-from"];
const everyPackageFlags = ["-r", "--recursive", "--workspaces", "-ws", "--ws", "--parallel"];
const npmShorthands = wordSet("test start stop");

/** Every value of these flags; a flag may be given more than once. */
function allValues(args: readonly string[], flags: readonly string[]): string[] {
  return args.flatMap((arg, index) => {
    if (flags.includes(arg)) return args[index + 1] ?? [];
    return flags.includes(arg.split("=", 1)[0] ?? "") ? arg.slice(arg.indexOf("=") + 1) : [];
  });
}

function nodeCall(program: string, args: string[]): ScriptCall[] {
  const filtering = program === "npm" ? [...filterFlags, "-w"] : filterFlags;
  const valued = [...folderFlags, ...filtering, ...otherValuedFlags];
  const { rest } = leadingFlags(args, valued);
  const yarnWorkspace = program === "yarn" && rest[0] === "workspace" ? rest.splice(0, 2).slice(1) : [];
  const explicit = ["run", "run-script"].includes(rest[0] ?? "");
  const [name, ...passed] = leadingFlags(rest.slice(explicit ? 1 : 0), valued).rest;
  if (name === undefined) return [];
  if (!explicit && (program === "npm" ? !npmShorthands.has(name) : builtIns[program]?.has(name))) return [];

  // Only npm reads its own flags after the script's name.
  const npmEnd = args.includes("--") ? args.indexOf("--") : args.length;
  const own = args.slice(0, program === "npm" ? npmEnd : args.length - passed.length);
  if (own.includes("--if-present") || own.includes("-g")) return [];
  const filters = [...yarnWorkspace, ...allValues(own, filtering)];
  if (filters.length === 0 && own.some((arg) => everyPackageFlags.includes(arg))) filters.push("*");
  if (program === "pnpm" && (own.includes("-w") || own.includes("--workspace-root"))) filters.push("/");
  const orProgram = program !== "npm" && (program !== "pnpm" || !explicit);
  return [{ program, name, filters, orProgram, folder: allValues(own, folderFlags)[0] }];
}

function makeCalls(args: string[]): ScriptCall[] {
  const { flags, operands } = readArguments(args, [...folderFlags, "-f", "-I", "-o", "-W"]);
  if (flags.has("-f") || flags.has("--file")) return [];
  // `make up / make down` offers two commands.
  const names = operands.filter((operand) => !/=|^(?:\d+|make|or)$/.test(operand));
  const folder = allValues(args, folderFlags)[0];
  return names.map((name) => ({ program: "make", name, filters: [], orProgram: false, folder }));
}

/** The words after a recipe are its arguments, and any flag may change which file is read. */
function justCall([name]: string[]): ScriptCall[] {
  if (name === undefined || /^-|[=/]|::/.test(name)) return [];
  return [{ program: "just", name, filters: [], orProgram: false, folder: undefined }];
}

/** The package scripts, make targets or just recipes that a command calls. */
export function scriptCallsOf([program = "", ...args]: readonly string[]): ScriptCall[] {
  if (nodeManagers.has(program)) return nodeCall(program, args);
  if (program === "make") return makeCalls(args);
  return program === "just" ? justCall(args) : [];
}
