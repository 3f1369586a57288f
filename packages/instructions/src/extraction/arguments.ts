import { withoutLauncher } from "@crossexamine/verifier/internal";
import { wordSet } from "../text.ts";
import { isFileName, mayBeFileName, pathIn } from "./path-shape.ts";
import { nodeManagers } from "./script-calls.ts";

export interface PathArgument {
  subject: string;
  path: string;
  /** The program may as well make it as read it. */
  uncertain: boolean;
}

/** These run their first operand, and pass the rest on. */
const interpreters = wordSet("node tsx ts-node deno python python3 ruby php bash sh zsh source . perl pwsh bun");
/** Every path that these are given must be there. */
const readers =
  wordSet(`cd cat less head tail pytest vitest jest mocha playwright eslint prettier biome ruff mypy pyright
  black flake8 pylint rspec rubocop phpunit go gofmt golangci-lint shellcheck`);
const inputFlags = wordSet("-r --requirement -f --file -c --config --manifest-path --project -p");
const outputFlag = /^(?:-o|--?out\w*(?:-\w+)?|--?\w*(?:report|profile|dest|log|junit|cov)[\w-]*)$/;
const withInputFlags = wordSet("pip pip3 uv docker docker-compose cargo tsc kubectl psql");

function argument(subject: string, uncertain: boolean): PathArgument[] {
  const path = pathIn(subject.replace(/\/\.\.\.$/, "/")) ?? (uncertain && mayBeFileName(subject) ? subject : undefined);
  return path === undefined ? [] : [{ subject, path, uncertain }];
}

/** The files and folders that a command needs. */
export function pathArgumentsOf(command: readonly string[]): PathArgument[] {
  const [written = ""] = command;
  // A program without an extension has usually been compiled.
  if (written.includes("/"))
    return argument(written, !isFileName(written) && !/^(?:\.\/)?(?:scripts?|bin)\//.test(written));
  const launched = withoutLauncher(command);
  const isDirect = nodeManagers.has(launched[0] ?? "") && readers.has(launched[1] ?? "");
  const [program = "", ...args] = isDirect ? launched.slice(1) : launched;
  // `uv run scripts/x.py` has become a program.
  if (isFileName(program)) return argument(command.find((word) => word.endsWith(program)) ?? program, false);
  if (program === "cd") return args.slice(0, 1).flatMap((folder) => argument(folder.replace(/\/?$/, "/"), false));
  if (program === "cp")
    return args
      .filter((arg) => !arg.startsWith("-"))
      .slice(0, 1)
      .flatMap((arg) => argument(arg, false));

  const runsFirst = interpreters.has(program);
  const script = args.find((arg) => !arg.startsWith("-") && arg !== "run");
  return args.flatMap((arg, index) => {
    const flag = args[index - 1] ?? "";
    if (arg.startsWith("-") || outputFlag.test(flag)) return [];
    if (runsFirst && arg === script) return argument(arg, false);
    if (withInputFlags.has(program) && inputFlags.has(flag)) return isFileName(arg) ? argument(arg, false) : [];
    // Test runners take a bare name as a filter.
    return argument(arg, !readers.has(program) || !arg.includes("/"));
  });
}
