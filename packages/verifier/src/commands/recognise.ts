import { leadingFlags, readArguments, valuesOf, words } from "./arguments.ts";
import type { Invocation } from "./invocation.ts";
import { startsWith, withoutLauncher } from "./launchers.ts";
import { readTaskCall, readTaskName, type TaskCall } from "./tasks.ts";
import { anyTestFilter, type Tool, tools } from "./tools.ts";

const neverChecks = words("--help -h --version --watch --watchAll");
const otherSubcommands = words("watch list serve dev init");
const rewritingFlags = words(
  "--fix --write --apply --update --updateSnapshot --update-snapshots --snapshot-update -update",
);

/** What passed-on arguments mean when the tool behind a task is not known. */
const anyTool: Omit<Tool, "name" | "kinds"> = {
  filters: anyTestFilter,
  narrowing: words("--changed --onlyChanged --lf"),
  valued: words("--reporter --maxWorkers --timeout"),
  whole: ["run"],
  rewriting: ["-u"],
};

/** pytest also takes `-k login` as `-klogin`. */
const detachFilter = (arg: string) => (/^-k\w/.test(arg) ? ["-k", arg.slice(2)] : [arg]);

function readUse(
  tool: Omit<Tool, "name" | "kinds">,
  args: string[],
): Pick<Invocation, "subset" | "rewrites"> | undefined {
  const valued = [...(tool.filters ?? []), ...(tool.valued ?? [])];
  const { flags, operands } = readArguments(args.flatMap(detachFilter), valued);
  const ownFlags = tool.flagsComeFirst ? leadingFlags(args, valued).flags : flags;
  const has = (names: string[] = []) => names.some((name) => flags.has(name) && flags.get(name) !== "false");
  if (has(neverChecks) || has(tool.unless) || otherSubcommands.includes(operands[0] ?? "")) return undefined;
  if (tool.needs && !tool.needs.some((name) => ownFlags.has(name))) return undefined;

  const whole = [...(tool.whole ?? []), ...(tool.defaultOperand ? [] : [".", "./"])];
  const targets = operands.length === 0 && tool.defaultOperand ? [tool.defaultOperand] : operands;
  return {
    subset: [
      ...targets.filter((target) => !whole.includes(target)),
      ...valuesOf(flags, [...(tool.filters ?? []), ...(tool.narrowing ?? [])]).filter(
        (value) => !tool.wholeFilter?.test(value),
      ),
    ],
    rewrites: has(rewritingFlags) || has(tool.rewriting),
  };
}

function recogniseTool(tool: Tool, argv: string[]): Invocation | undefined {
  const { name, kinds, implies = [], silent = false, formatter } = tool;
  const use = readUse(tool, argv.slice(words(name).length));
  return use && { name, kinds, implies, silent, ...(formatter && { formatter }), ...use };
}

function recogniseTasks({ runner, names, folder, packages, args }: TaskCall): Invocation | undefined {
  const named = names.flatMap((name) => readTaskName(name) ?? []);
  const use = readUse(anyTool, args);
  // One unknown name is enough: `make test deploy` must never be run again.
  if (named.length === 0 || named.length < names.length || !use) return undefined;
  const name = names.join(" ");
  return {
    name,
    kinds: [...new Set(named.flatMap((task) => task.kinds))],
    implies: [],
    subset: [...named.flatMap((task) => task.subset), ...packages, ...use.subset],
    rewrites: use.rewrites || /fix|update|write/.test(name),
    silent: false,
    ...(runner && names.length === 1 && { task: { runner, name, folder } }),
  };
}

const testScript = /(^|\/)(?:(?<whole>(run[-_])?tests?)\.(sh|[cm]?js|py)|[^/]+\.test\.[cm]?js)$/;

/** `./run_tests.sh`, `node test.js` and the like. */
function recogniseScript(argv: readonly string[]): Invocation | undefined {
  const [script = "", ...args] = /^(node|bash|sh|python3?)$/.test(argv[0] ?? "") ? argv.slice(1) : argv;
  const match = testScript.exec(script);
  const use = match && readUse(anyTool, match.groups?.whole ? args : [script, ...args]);
  return use ? { name: script, kinds: ["test"], implies: [], silent: false, ...use } : undefined;
}

/** No real check is longer, and a line of nested launchers could exhaust the stack. */
const mostWords = 1000;

const toolFor = (argv: string[]) => tools.find((tool) => startsWith(argv, words(tool.name)));

/** What a command checks; undefined if it is not a test, build, type or lint check. */
export function recogniseCheck(command: readonly string[]): Invocation | undefined {
  if (command.length > mostWords) return undefined;
  const argv = withoutLauncher(command);
  const tool = toolFor(argv);
  if (tool) return recogniseTool(tool, argv) ?? recogniseScript(command);

  const call = readTaskCall(argv);
  if (!call) return recogniseScript(command);
  // pnpm and yarn also run a package's own programs: `pnpm vitest run a.test.ts`, `pnpm -F api exec tsc`.
  const direct = [...call.names, ...call.args].filter((word, index) => index > 0 || word !== "exec");
  const directTool = ["pnpm", "yarn"].includes(argv[0] ?? "") ? toolFor(direct) : undefined;
  if (!directTool) return recogniseTasks(call);
  const invocation = recogniseTool(directTool, direct);
  return invocation && { ...invocation, subset: [...call.packages, ...invocation.subset] };
}
