import { posix } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { words } from "../commands/arguments.ts";
import { insideLauncher } from "../commands/launchers.ts";
import { foldersUp } from "../files/project.ts";
import { type Context, fromAll } from "./context.ts";
import { pathFrom, type Run } from "./part.ts";

const builtIn = new Set(
  words(`cd pushd popd pwd echo printf true false : test [ export set unset read local exit return wait shift eval exec trap
    source . command type break continue declare readonly mapfile readarray shopt getopts let umask`),
);

/** The folders of the project's installed programs that serve `cwd`, relative to it. */
function programFolders(context: Context, cwd: string): string[] {
  const { hasPath } = context.installed;
  return foldersUp(cwd)
    .flatMap((folder) =>
      fromAll(context, (each) => each.programFolders?.(hasPath, folder)).map((name) => pathFrom(folder, name)),
    )
    .filter(hasPath)
    .map((folder) => posix.relative(`/${cwd}`, `/${folder}`));
}

/** The word that starts a program in `cwd`. The project's own copy comes before the one on PATH. */
export function locate(context: Context, name: string, cwd: string): string | undefined {
  const { project, installed } = context;
  const exists = (path: string) => project.paths.has(pathFrom(cwd, path)) || installed.hasPath(pathFrom(cwd, path));
  if (name.includes("/")) return name.startsWith("/") || exists(name) ? name : undefined;
  if (builtIn.has(name)) return name;
  const own = programFolders(context, cwd)
    .map((folder) => `${folder}/${name}`)
    .find(exists);
  return own ?? (installed.hasProgram(name) ? name : undefined);
}

/** The words of the launcher that starts a command, if it is one that downloads. */
export const fetcherOf = (context: Context, argv: readonly string[]): string[] | undefined =>
  fromAll(context, ({ fetchers }) => fetchers?.map(words)).find((start) =>
    start.every((word, index) => argv[index] === word),
  );

/** The command with the installed tool in place of a launcher that is absent, or that would download it. */
export function withoutAbsentLauncher(context: Context, argv: readonly string[], cwd: string): string[] {
  const [program = "", ...args] = argv;
  const fetcher = fetcherOf(context, argv);
  if (fetcher) {
    const [tool, ...rest] = insideLauncher(argv) ?? argv.slice(fetcher.length);
    if (tool)
      return withoutAbsentLauncher(context, [tool.replace(/^@[^/]*\//, "").replace(/(?:@|==).*/, ""), ...rest], cwd);
  }
  if (locate(context, program, cwd)) return [...argv];
  const standIn = fromAll(context, ({ standIns = {} }) => Object.entries(standIns)).find(([name]) => name === program);
  if (standIn && locate(context, standIn[1], cwd)) return [standIn[1], ...args];
  const inner = insideLauncher(argv);
  return inner?.length ? withoutAbsentLauncher(context, inner, cwd) : [...argv];
}

/** A run as the sandbox takes it, where the project's installed programs are not on PATH. */
export function runnable(
  context: Context,
  { argv, script, cwd, env }: Run,
): Pick<CommandCheck, "argv" | "cwd" | "env"> {
  const place = { cwd, ...(Object.keys(env).length > 0 && { env }) };
  const [program = "", ...args] = argv ?? [];
  if (argv && !builtIn.has(program)) return { argv: [locate(context, program, cwd) ?? program, ...args], ...place };
  const folders = programFolders(context, cwd).map((folder) => `$PWD/${folder}:`);
  const path = folders.length > 0 ? `PATH="${folders.join("")}$PATH"; ` : "";
  return { argv: [context.installed.hasProgram("bash") ? "bash" : "sh", "-ec", path + script], ...place };
}
