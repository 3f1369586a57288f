import { isAbsolute, join } from "node:path";
import type { Step } from "./step.ts";
import { splitAssignment } from "./wrappers.ts";

/** What one step leaves behind for the next. */
export interface ShellState {
  cwd: string | undefined;
  exported: Record<string, string>;
  /** An exported value needed expansion, so later steps cannot be run again as they were. */
  exportsExpanded: boolean;
  errexit: boolean;
  pipefail: boolean;
  /** Shared by all copies of the state. */
  count: { steps: number };
}

export function initialState(cwd: string | undefined): ShellState {
  return { cwd, exported: {}, exportsExpanded: false, errexit: false, pipefail: false, count: { steps: 0 } };
}

const homeFolder = /^\/(?:(?:Users|home)\/[^/]+|root)(?=\/|$)/;

function folderAfter({ argv, literal, cwd }: Step): string | undefined {
  const target = argv.slice(1).find((arg) => arg !== "--");
  // The agent's home folder is known only where its own folder gives it away.
  const home = homeFolder.exec(cwd ?? "")?.[0];
  if (home && target && /^~\/[^$`*?]*$/.test(target)) return join(home, target.slice(1), ".");
  if (!literal || target === undefined || target.startsWith("-")) return undefined;
  if (isAbsolute(target)) return join(target, ".");
  return cwd === undefined ? undefined : join(cwd, target);
}

function applyOptions(state: ShellState, args: string[]): void {
  args.forEach((arg, index) => {
    if (/^[-+][a-z]*e/.test(arg)) state.errexit = arg.startsWith("-");
    if (arg === "errexit" || arg === "pipefail") state[arg] = args[index - 1]?.startsWith("-") ?? false;
  });
}

export function applyBuiltin(state: ShellState, step: Step): void {
  const [program, ...args] = step.argv;
  if (program === "cd" || program === "pushd") state.cwd = folderAfter(step);
  if (program === "popd") state.cwd = undefined;
  if (program === "set") applyOptions(state, args);
  if (program === "export") {
    const variables = args.map(splitAssignment).filter((variable) => variable !== undefined);
    state.exported = { ...state.exported, ...Object.fromEntries(variables) };
    state.exportsExpanded ||= !step.literal;
  }
}
