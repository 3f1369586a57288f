import type { CheckKind } from "@crossexamine/core";
import type { InnerCommand } from "../../contract/checks.ts";
import type { ProjectFiles } from "../../contract/project.ts";
import { readSteps } from "../../shell/read-steps.ts";
import { commands } from "../commands.ts";
import { hatchCall, isPythonName, noxCall, toxCall } from "./calls.ts";
import { anyEnvironment, hatchSessions, noxSessions, toxSessions } from "./files.ts";

async function sessionsCalled([program, ...args]: readonly string[], project: ProjectFiles, cwd: string) {
  if (program === "hatch") {
    const call = hatchCall(args);
    const isPlain = call?.args.length === 0;
    return isPlain ? [(await hatchSessions(project, cwd))?.get(`${call.env ?? "default"}:${call.script}`)] : undefined;
  }
  const call = program === "tox" ? toxCall(args) : program === "nox" ? noxCall(args) : undefined;
  if (!call || call.isIndirect || call.args.length > 0) return undefined;
  const sessions = await (program === "tox" ? toxSessions : noxSessions)(project, cwd);
  // Which sessions a bare call runs may hang on CI's own settings. Those of the tests are among them.
  const names = call.names.length > 0 ? call.names : program === "tox" ? [anyEnvironment] : ["tests"];
  return names.map((name) => sessions?.get(isPythonName(name) && !sessions.has(name) ? anyEnvironment : name));
}

/** These tools install before they check, which a sandbox cannot. Their commands run with the project's own tools instead. */
export async function commandsBehind(
  argv: readonly string[],
  project: ProjectFiles,
  cwd: string,
): Promise<InnerCommand[] | undefined> {
  const sessions = await sessionsCalled(argv, project, cwd);
  if (!sessions || sessions.includes(undefined)) return undefined;
  return [...new Set(sessions.flatMap((lines = []) => lines))].map((script) => ({ script, cwd }));
}

function checks(kind: CheckKind, argv: readonly string[]): boolean {
  const words = argv[1] === "-m" ? argv.slice(2) : argv;
  return (commands.tools ?? []).some((tool) =>
    tool.commands.some((command) => {
      const length = command.split(" ").length;
      const invocation =
        words.slice(0, length).join(" ") === command ? tool.recognise(words.slice(length), command) : undefined;
      return invocation?.kinds.includes(kind) && !invocation.formatter && !invocation.rewrites && !invocation.broad;
    }),
  );
}

/** The first command of this kind in any of the project's sessions. */
export async function sessionCommand(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<string[] | undefined> {
  const all = await Promise.all([toxSessions, noxSessions, hatchSessions].map((read) => read(project, folder)));
  const lines = all.flatMap((sessions) => [...(sessions?.values() ?? [])].flatMap((each = []) => each));
  return lines.flatMap((line) => readSteps(line) ?? []).find(({ argv, literal }) => literal && checks(kind, argv))
    ?.argv;
}
