import { joined } from "../catalogue.ts";
import { containerCall } from "./containers.ts";
import { withoutLauncher } from "./launchers.ts";
import { recogniseCheck, taskCall, toolCall } from "./recognise.ts";

/** Flags whose value is a program or code to run. */
const runsItsValue = /^--?(exec|toolexec|vettool|eval|call|script-shell|node-options|init-script|shell(-mode)?)(=|$)/;
const inlineCode = /(^|[=\s])data:/;

/** Variables that name a program or carry a tool's flags. */
const ownProgramVariable = joined(
  ({ commands }) => commands?.choosesProgram,
  (choices) => `^${choices}$`,
);
const choosesProgram = (name: string) =>
  /(SHELL|WRAPPER|RUNNER|LINKER|EDITOR|PAGER|COMMAND)$/i.test(name) || ownProgramVariable().test(name.toUpperCase());

/** Whether the arguments of a program start something beside the check. */
function startsMore(argv: string[]): boolean {
  const direct = toolCall(argv);
  if (direct) return direct.tool.startsMore?.(direct.args) ?? false;
  const task = taskCall(argv);
  return task?.runner.startsMore?.(task.call, argv.slice(1)) ?? false;
}

/** Whether a command from an untrusted source may be run: it is a check, changes no source, and starts nothing else. */
export function isRepeatable(command: readonly string[], env: Record<string, string> = {}): boolean {
  if (recogniseCheck(command)?.rewrites !== false) return false;
  // A container's engine runs outside every sandbox.
  if (containerCall(withoutLauncher(command))) return false;
  // It would pass where there is no such check.
  if (command.includes("--if-present")) return false;
  const argv = withoutLauncher(command);
  const launcher = command.slice(0, command.length - argv.length);
  const words = [...command, ...Object.values(env).flatMap((value) => value.split(/\s+/))];
  return !(
    launcher.includes("-c") ||
    words.some((word) => runsItsValue.test(word) || inlineCode.test(word)) ||
    Object.keys(env).some(choosesProgram) ||
    startsMore(argv)
  );
}
