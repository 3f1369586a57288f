import { posix } from "node:path";
import { derived, gathered } from "../catalogue.ts";
import type { ArgumentRules, Invocation } from "../contract/commands.ts";
import type { TaskCall, TaskRunner } from "../contract/tasks.ts";
import { isShellScript } from "../shell/names.ts";
import { words } from "./arguments.ts";
import { readUse } from "./by-prefix.ts";
import { type ContainerCall, containerCall } from "./containers.ts";
import { withoutLauncher } from "./launchers.ts";
import { readScriptName, readTaskName } from "./task-names.ts";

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
  const kinds = [...new Set(named.flatMap((task) => task.kinds))];
  return {
    name,
    kinds,
    implies: [],
    subset: [...named.flatMap((task) => task.subset), ...packages, ...use.subset],
    rewrites: use.rewrites || /fix|update|write/.test(name),
    silent: false,
    // One exit code stands for all the tasks.
    ...(named.some((task) => String(task.kinds) !== String(kinds)) && { broad: true }),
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

const scriptFolder = /^(?:\.\/)?(?:[\w.-]+\/){0,5}(?:scripts?|bin|ci|hack|tools|dev)\/[^/]+$/;

/** What the path of a script says that it checks. Outside a folder of scripts, `build.py` may as well be the product. */
function checksOfScript(path: string): ReturnType<typeof readScriptName> {
  const { name, ext } = posix.parse(path);
  const named = readScriptName(name);
  if (ext === "") return scriptFolder.test(path) || path === "./test" ? named : undefined;
  if (!scripts().some(({ extensions }) => extensions.includes(ext.slice(1)))) return undefined;
  return isShellScript(path, "") || scriptFolder.test(path) || /^(?:run[-_])?tests?$/.test(name) ? named : undefined;
}

/** `./run_tests.sh`, `node test.js`, `script/lint` and the like. */
function recogniseScript(argv: readonly string[]): Invocation | undefined {
  const isInterpreted = scripts().some(({ interpreters }) => interpreters.includes(argv[0] ?? ""));
  // An interpreter may be told where to find modules, as in `ruby -Itest`.
  const [script = "", ...args] = isInterpreted ? argv.slice(1).filter((word) => !/^-I\w/.test(word)) : argv;
  const prebuilt = builtTests().some((path) => path.test(script));
  const own = prebuilt ? undefined : checksOfScript(script);
  const ownUse = own && readUse(anyTool(), args);
  if (own && ownUse) {
    const subset = [...own.subset, ...ownUse.subset];
    // A lone `test.js` holds the tests themselves.
    const isOwnScript = isShellScript(script, "") || scriptFolder.test(script);
    return { name: script, kinds: own.kinds, implies: [], silent: false, ...ownUse, subset, isOwnScript };
  }
  if (!prebuilt && !scripts().some(({ oneTest }) => oneTest?.test(script))) return undefined;
  const use = readUse(anyTool(), [script, ...args]);
  return use && { name: script, kinds: ["test"], implies: [], silent: false, ...use, ...(prebuilt && { prebuilt }) };
}

/** The project's tasks say nothing about those in a container, whose folders are its own. */
function recogniseInContainer({ target, commands }: ContainerCall): Invocation | undefined {
  const own = commands.length === 0 ? readTaskName(target) : undefined;
  if (own) return { name: target, ...own, implies: [], rewrites: false, silent: false };
  const checks = commands.flatMap((argv) => (containerCall(argv) ? [] : (recogniseCheck(argv) ?? [])));
  const [first, another] = checks;
  if (!first || checks.length < commands.length) return undefined;
  if (!another) return { ...first, task: undefined, silent: false };
  return {
    name: checks.map(({ name }) => name).join(" "),
    kinds: [...new Set(checks.flatMap(({ kinds, formatter }) => (formatter ? [] : kinds)))],
    implies: [],
    subset: checks.flatMap(({ subset }) => subset),
    rewrites: checks.some(({ rewrites }) => rewrites),
    silent: false,
    broad: true,
  };
}

/** No real check is longer, and a line of nested launchers could exhaust the stack. */
const mostWords = 1000;

/** What a command checks; undefined if it is not a test, build, type or lint check. */
export function recogniseCheck(command: readonly string[]): Invocation | undefined {
  if (command.length > mostWords) return undefined;
  const argv = withoutLauncher(command);
  const contained = containerCall(argv);
  if (contained) return recogniseInContainer(contained);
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
