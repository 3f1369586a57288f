import { leadingFlags, readArguments, words } from "../../commands/arguments.ts";
import { readUse } from "../../commands/by-prefix.ts";
import { soundsHazardous } from "../../commands/general-hazards.ts";
import { readTaskName } from "../../commands/task-names.ts";
import type { Tool } from "../../contract/commands.ts";

/** A call of tox, nox or Hatch, which run commands in environments of their own making. */
export interface SessionCall {
  /** Empty for the project's default ones. */
  names: string[];
  /** The arguments that are passed on. */
  args: string[];
  /** It reads another file than the usual one, or picks its sessions by a label. */
  isIndirect: boolean;
}

function splitPassed(args: readonly string[]): [own: string[], passed: string[]] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return [args.slice(0, end), args.slice(end + 1)];
}

export function toxCall(given: readonly string[]): SessionCall | undefined {
  const [own, args] = splitPassed(given);
  const { flags, operands } = readArguments(
    own.flatMap((arg) => /^(-e)(\w.*)/.exec(arg)?.slice(1) ?? arg),
    words("-e -c --conf -m -f -x --override --workdir --installpkg"),
  );
  const onlyTells = words("-l -a --listenvs --listenvs-all --showconfig -n --notest --help -h --version --devenv");
  const runs = operands.every((word) => /^(?:r|run|p|run-parallel|auto|all|\d+)$/.test(word));
  if (!runs || onlyTells.some((flag) => flags.has(flag))) return undefined;
  const isIndirect = words("-c --conf -m -f").some((flag) => flags.has(flag));
  return { names: flags.get("-e")?.split(",") ?? [], args, isIndirect };
}

export function noxCall(given: readonly string[]): SessionCall | undefined {
  const [own, args] = splitPassed(given);
  const { flags, operands } = readArguments(
    own,
    words("-p --python -f --noxfile -t --tags -k --keywords -db -fb --envdir"),
  );
  if (words("-l --list --list-sessions --install-only --help -h --version").some((flag) => flags.has(flag)))
    return undefined;
  const named = words("-s -e --session --sessions").flatMap((flag) => flags.get(flag) || []);
  // A session's name may be followed by its Python and its parameters, as in `tests-3.12(django='5')`.
  const names = [...named, ...operands].map((name) => name.replace(/\(.*/, "").replace(/-(?:pypy-?)?\d[\d.]*t?$/, ""));
  return { names, args, isIndirect: words("-f --noxfile -t --tags -k --keywords").some((flag) => flags.has(flag)) };
}

/** `hatch run lint:check src`, as the environment, the script or program, and its arguments. */
export function hatchCall(given: readonly string[]): { env?: string; script: string; args: string[] } | undefined {
  const { flags, rest } = leadingFlags(given, words("-e --env -p --project"));
  const [target, ...args] = rest.slice(1).filter((word, at) => at > 0 || !/^[+-]\w+=/.test(word));
  if (rest[0] !== "run" || target === undefined) return undefined;
  const [, env = flags.get("-e") ?? flags.get("--env"), script = target] = /^([\w.-]+):(.+)/.exec(target) ?? [];
  return { env, script, args };
}

export const isPythonName = (name: string): boolean => /^(?:py(?:py)?[\d.]*t?|\d\.\d+t?)$/.test(name);

/** What a session's name says about it. One that is named for a Python may run anything. */
export function readSessionName(name: string): ReturnType<typeof readTaskName> {
  if (isPythonName(name)) return { kinds: [], subset: [] };
  return readTaskName(
    name
      .replace(/^(?:flake8|ruff|pylint|linters?|linting|style)$/, "lint")
      .replace(/^(?:types?|pyright)$/, "typecheck"),
  );
}

/** A session also fails if its environment cannot be made, so only the output tells which check failed. */
export function sessionTool(program: string, readCall: typeof toxCall): Tool {
  return {
    commands: [program],
    recognise(given) {
      const call = readCall(given);
      const use = call && readUse({ filters: ["-k", "-m"] }, call.args);
      if (!call || !use) return undefined;
      const named = call.names.map((name) => readSessionName(name) ?? { kinds: [], subset: [name] });
      const isKnown = named.every(({ kinds }) => kinds.length > 0);
      return {
        name: program,
        kinds: isKnown ? [...new Set(named.flatMap(({ kinds }) => kinds))] : [],
        implies: [],
        subset: [
          ...named.flatMap(({ subset }) => subset),
          ...use.subset,
          ...(call.isIndirect ? ["some sessions"] : []),
        ],
        rewrites: use.rewrites || call.names.some((name) => /fix|format|fmt/.test(name)),
        silent: false,
        broad: true,
        ...(given.includes("--skip-pkg-install") && { prebuilt: true }),
      };
    },
    startsMore: (args) => args.some((arg) => soundsHazardous(arg) || /^(exec|-x|--override)/.test(arg)),
  };
}
