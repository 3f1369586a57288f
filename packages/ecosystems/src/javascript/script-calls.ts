import { allValues, leadingFlags, readArguments, words } from "../commands/arguments.ts";
import { folderFlags } from "../commands/task-calls.ts";
import type { TaskCall } from "../contract/tasks.ts";

const sharedCommands = `add audit bin cache config create dedupe dlx exec help i info init install link list login logout
  ls outdated owner pack patch patch-commit publish rebuild remove rm run tag uninstall unlink up update upgrade version
  view whoami why`;

/** Any other word after one of these managers names a script. */
const ownCommands: Record<string, string> = {
  pnpm: `approve-builds c cat-file cat-index ci clean deploy deprecate dist-tag docs doctor env fetch find-hash get
    ignored-builds import install-test it la licenses ll ln m multi patch-remove prune rb recursive restart root runtime
    search self-update server set setup store un pkg`,
  yarn: `autoclean check constraints env explain generate-lock-entry global import licenses node npm plugin policies search
    set stage team unplug upgrade-interactive versions workspace workspaces`,
  bun: "a build c ci completions feedback pm repl test x",
};

const isOwnCommand = (program: string, name: string) =>
  program === "npm"
    ? !words("test t start stop").includes(name)
    : words(`${sharedCommands} ${ownCommands[program]}`).includes(name);

const otherValuedFlags = words("--loglevel --reporter --workspace-concurrency --env-file --resume-from");
const everyPackageFlags = words("-r --recursive --workspaces -ws --ws --parallel");

/** A filter that selects by dependency, exclusion or change could select any package. Braces hold a folder. */
const selectedBy = (filter: string) => (/\.\.\.|^!|\[/.test(filter) ? "*" : filter.replace(/^\{(.*)\}$/, "./$1"));

function definedIn(program: string, ownArgs: readonly string[], filters: string[]): string[] {
  const has = (flags: string[]) => ownArgs.some((arg) => flags.includes(arg));
  const selected = filters.length === 0 && has(everyPackageFlags) ? ["*"] : filters.map(selectedBy);
  return program === "pnpm" && has(["-w", "--workspace-root"]) ? [...selected, "/"] : selected;
}

/** Reads a call of npm, pnpm, Yarn or Bun. */
export function readScriptCall(program: string, args: readonly string[]): TaskCall | undefined {
  const isNpm = program === "npm";
  if (!isNpm && !Object.hasOwn(ownCommands, program)) return undefined;
  // For pnpm, `-w` means the workspace root and takes no value.
  const filterFlags = ["--filter", "-F", "--workspace", ...(isNpm ? ["-w"] : [])];
  const valued = [...folderFlags, ...filterFlags, ...otherValuedFlags];
  const { rest } = leadingFlags(args, valued);
  const yarnWorkspace = program === "yarn" && rest[0] === "workspace" ? rest.splice(0, 2).slice(1) : [];
  const saysRun = ["run", "run-script"].includes(rest[0] ?? "");
  const [name, ...passed] = leadingFlags(rest.slice(saysRun ? 1 : 0), valued).rest;
  if (name === undefined) return undefined;

  // pnpm and Yarn also run a package's own programs: `pnpm vitest run a.test.ts`, `pnpm -F api exec tsc`.
  const runsPrograms = program === "pnpm" || program === "yarn";
  const isBuiltIn = !saysRun && isOwnCommand(program, name);
  const runsFile = !saysRun && program === "bun" && /\/|\.[cm]?[jt]sx?$/.test(name);
  if (runsFile || (isBuiltIn && !runsPrograms) || (isBuiltIn && name === "ci")) return undefined;

  // Only npm reads its own flags after the script's name.
  const separator = passed.includes("--") ? passed.indexOf("--") : passed.length;
  const ownArgs = args.slice(0, args.length - passed.length + (isNpm ? separator : 0));
  const packages = [...yarnWorkspace, ...allValues(ownArgs, filterFlags)];
  const isShortForTest = name === "t" && !saysRun && (isNpm || program === "pnpm");
  return {
    names: [isShortForTest ? "test" : name],
    folder: allValues(ownArgs, folderFlags)[0] ?? ".",
    packages,
    args: isNpm ? [...readArguments(passed.slice(0, separator), valued).operands, ...passed.slice(separator)] : passed,
    ...((runsPrograms || (program === "bun" && !saysRun)) && {
      asProgram: name === "exec" ? passed : [name, ...passed],
    }),
    mayBeProgram: !isNpm && !(program === "pnpm" && saysRun),
    needsNoTask: isBuiltIn || ownArgs.includes("--if-present") || ownArgs.includes("-g"),
    definedIn: definedIn(program, ownArgs, packages),
  };
}
