import { basename } from "node:path";

interface Wrapper {
  flagsWithValue?: string[];
  /** Operands that come before the command, such as the duration of `timeout`. */
  operands?: number;
}

const timeout: Wrapper = { flagsWithValue: ["-s", "-k", "--signal", "--kill-after"], operands: 1 };

/** Programs that run another program and pass on its exit code. */
const wrappers = new Map<string, Wrapper>([
  ["env", { flagsWithValue: ["-u", "--unset"] }],
  ["cross-env", {}],
  ["exec", {}],
  ["time", {}],
  ["nohup", {}],
  ["nice", { flagsWithValue: ["-n"] }],
  ["stdbuf", {}],
  ["timeout", timeout],
  ["gtimeout", timeout],
]);

const mostWrappers = 16;

const assignment = /^([A-Za-z_]\w*)=(.*)$/s;

export function splitAssignment(word: string): [name: string, value: string] | undefined {
  const [, name, value] = assignment.exec(word) ?? [];
  return name === undefined || value === undefined ? undefined : [name, value];
}

/** The command inside any wrappers, with the variables that they set. */
export function unwrap(
  argv: string[],
  env: Record<string, string>,
  depth = 0,
): { argv: string[]; env: Record<string, string> } {
  const [program = "", ...rest] = argv;
  const wrapper = wrappers.get(basename(program));
  if (!wrapper || depth > mostWrappers) return { argv, env };

  const variables = { ...env };
  for (let word = rest[0]; word !== undefined; word = rest[0]) {
    const variable = splitAssignment(word);
    if (variable) variables[variable[0]] = variable[1];
    else if (!word.startsWith("-")) break;
    rest.splice(0, wrapper.flagsWithValue?.includes(word) ? 2 : 1);
  }
  const inner = rest.slice(wrapper.operands ?? 0);
  return inner.length > 0 ? unwrap(inner, variables, depth + 1) : { argv, env };
}

/** The script of `bash -c SCRIPT` and the like. */
export function inlineScript([program = "", ...args]: string[]): string | undefined {
  if (!/^(ba|z|da)?sh$/.test(basename(program))) return undefined;
  const flag = args.findIndex((arg) => /^-[a-z]*c$/.test(arg));
  return flag === -1 ? undefined : args[flag + 1];
}
