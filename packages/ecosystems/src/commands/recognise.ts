import { derived, gathered } from "../catalogue.ts";
import type { ArgumentRules, Invocation } from "../contract/commands.ts";
import type { TaskCall, TaskRunner } from "../contract/tasks.ts";
import { words } from "./arguments.ts";
import { readUse } from "./by-prefix.ts";
import { withoutLauncher } from "./launchers.ts";
import { readTaskName } from "./task-names.ts";

export const taskRunners = gathered((ecosystem) => ecosystem.taskRunners);

/** Each way to start a tool. */
export const toolCommands = gathered(({ commands }) =>
  commands?.tools?.flatMap((tool) => tool.commands.map((command) => ({ tool, command, start: words(command) }))),
);

/** The tool that a command starts, and the arguments that it gets. */
export function toolCall(argv: readonly string[]) {
  const found = toolCommands().find(({ start }) => start.every((word, index) => argv[index] === word));
  return found && { ...found, args: argv.slice(found.start.length) };
}

export function taskCall([program = "", ...args]: readonly string[]):
  | { runner: TaskRunner; call: TaskCall }
  | undefined {
  const runner = taskRunners().find(({ programs }) => programs.includes(program));
  const call = runner?.readCall(program, args);
  return runner && call && { runner, call };
}

/** The shorter of two ways to call the same task, such as `npm test` for `npm run test`. Other commands stay. */
export function shortestCall(argv: readonly string[]): readonly string[] {
  const shorter = argv.toSpliced(1, 1);
  const call = argv[1] === "run" ? taskCall(argv)?.call : undefined;
  return call && JSON.stringify(call) === JSON.stringify(taskCall(shorter)?.call) ? shorter : argv;
}

/** What passed-on arguments mean when the tool behind a task is not known. */
const anyTool = derived((all): ArgumentRules => {
  const of = (name: keyof ArgumentRules) => [
    ...new Set(all.flatMap(({ commands }) => commands?.passedOn?.[name] ?? [])),
  ];
  return {
    filters: of("filters"),
    narrowing: of("narrowing"),
    valued: of("valued"),
    whole: of("whole"),
    rewriting: of("rewriting"),
  };
});

function recogniseTasks(runner: TaskRunner, { names, folder, packages, args }: TaskCall): Invocation | undefined {
  const customary = new Map(Object.entries(runner.customaryNames ?? {}));
  const named = names.flatMap((name) => readTaskName(customary.get(name) ?? name) ?? []);
  const use = readUse(anyTool(), args);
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
    ...(runner.files && names.length === 1 && { task: { runner: runner.name, name, folder } }),
  };
}

/** The words of the program that a command starts, without a launcher or a package manager that only finds it. */
export function programWords(command: readonly string[]): string[] {
  if (command.length > mostWords) return [...command];
  const argv = withoutLauncher(command);
  const found = toolCall(argv) ? undefined : taskCall(argv)?.call.asProgram;
  return found && toolCommands().some(({ start }) => start[0] === found[0]) ? found : argv;
}

export const scripts = gathered(({ commands }) => commands?.scripts);
const builtTests = gathered(({ commands }) => commands?.builtTest);

/** `./run_tests.sh`, `node test.js` and the like. */
function recogniseScript(argv: readonly string[]): Invocation | undefined {
  const isInterpreted = scripts().some(({ interpreters }) => interpreters.includes(argv[0] ?? ""));
  // An interpreter may be told where to find modules, as in `ruby -Itest`.
  const [script = "", ...args] = isInterpreted ? argv.slice(1).filter((word) => !/^-I\w/.test(word)) : argv;
  const extension = /(?:^|\/)(?:run[-_])?tests?\.(\w+)$/.exec(script)?.[1] ?? "";
  const isWhole = scripts().some(({ extensions }) => extensions.includes(extension));
  const prebuilt = builtTests().some((path) => path.test(script));
  if (!isWhole && !prebuilt && !scripts().some(({ oneTest }) => oneTest?.test(script))) return undefined;
  const use = readUse(anyTool(), isWhole ? args : [script, ...args]);
  return use && { name: script, kinds: ["test"], implies: [], silent: false, ...use, ...(prebuilt && { prebuilt }) };
}

/** No real check is longer, and a line of nested launchers could exhaust the stack. */
const mostWords = 1000;

/** What a command checks; undefined if it is not a test, build, type or lint check. */
export function recogniseCheck(command: readonly string[]): Invocation | undefined {
  if (command.length > mostWords) return undefined;
  const argv = withoutLauncher(command);
  const direct = toolCall(argv);
  if (direct) return direct.tool.recognise(direct.args, direct.command) ?? recogniseScript(command);

  if (argv.includes("--help") || argv.includes("--version")) return undefined;
  const task = taskCall(argv);
  if (!task) return recogniseScript(command);
  const inner = toolCall(task.call.asProgram ?? []);
  if (!inner) return recogniseTasks(task.runner, task.call);
  const invocation = inner.tool.recognise(inner.args, inner.command);
  return invocation && { ...invocation, subset: [...task.call.packages, ...invocation.subset] };
}
