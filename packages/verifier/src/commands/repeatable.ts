import { readArguments } from "./arguments.ts";
import { withoutLauncher } from "./launchers.ts";
import { recogniseCheck } from "./recognise.ts";
import { notChecks, readTaskCall } from "./tasks.ts";

/** Flags whose value is a program or code to run. */
const runsItsValue = /^--?(exec|toolexec|vettool|eval|call|script-shell|node-options|init-script|shell(-mode)?)(=|$)/;
const inlineCode = /(^|[=\s])data:/;

/** Variables that name a program or carry a tool's flags. */
const choosesProgram =
  /^(npm_config_\w+|\w*(SHELL|WRAPPER|RUNNER|LINKER|EDITOR|PAGER|COMMAND)|(GNU)?MAKE(FLAGS|FILES)|CC|CXX|RUSTC)$/i;

const buildGoal = /(^|:)(clean|compile|build|check|verify|test)$/;
const plainOverride = /^\w+=(\d*|true|false)$/;

/** Whether the arguments of a program start something beside the check. */
function startsMore(argv: string[]): boolean {
  const [program = "", ...args] = argv;
  if (/^(mvn|gradle)w?$/.test(program)) {
    return !readArguments(args, ["--tests", "-pl"]).operands.every((goal) => buildGoal.test(goal));
  }
  if (program === "tox") return args.some((arg) => notChecks.test(arg) || /^(exec|-x|--override)/.test(arg));
  if (program === "cargo") return args.some((arg) => arg.startsWith("--config"));

  const passedOn = readTaskCall(argv)?.args ?? [];
  if (program === "make") {
    return (
      args.some((arg) => /^(-f|-E|--file|--makefile)/.test(arg)) || !passedOn.every((arg) => plainOverride.test(arg))
    );
  }
  // These take further tasks where others take arguments.
  if (["just", "rake", "task"].includes(program)) return passedOn.some((arg) => /^\w[\w:-]*(=|$)/.test(arg));
  return program === "mise" && passedOn.includes(":::");
}

/** Whether a command from an untrusted source may be run: it is a check, changes no source, and starts nothing else. */
export function isRepeatable(command: readonly string[], env: Record<string, string> = {}): boolean {
  if (recogniseCheck(command)?.rewrites !== false) return false;
  // It would pass where there is no such check.
  if (command.includes("--if-present")) return false;
  const argv = withoutLauncher(command);
  const launcher = command.slice(0, command.length - argv.length);
  const words = [...command, ...Object.values(env).flatMap((value) => value.split(/\s+/))];
  return !(
    launcher.includes("-c") ||
    words.some((word) => runsItsValue.test(word) || inlineCode.test(word)) ||
    Object.keys(env).some((name) => choosesProgram.test(name)) ||
    startsMore(argv)
  );
}
