import type { Repository } from "./repository.ts";
import { type GitCall, type GitOptions, type GitResult, runGit, splitRecords } from "./run-git.ts";

/** These never read a working file, so they are spared the look-up of filters. */
const filterless = new Set([
  "check-ignore",
  "config",
  "for-each-ref",
  "log",
  "ls-tree",
  "merge-base",
  "reflog",
  "remote",
  "rev-list",
  "rev-parse",
  "show-ref",
  "symbolic-ref",
]);

/** A list of files needs their content only to tell which are modified, or how their lines end. */
const onlyLists = ([command, ...rest]: readonly string[]) =>
  command === "ls-files" &&
  rest.every((arg) => /^(?:-z|--(?:cached|others|ignored|directory|exclude-standard))$/.test(arg));

const showingDiffs = new Set(["diff", "log", "show"]);

/** Git has no switch for all filters, so each configured one is emptied by name. */
async function filtersOff(call: GitCall): Promise<Record<string, string>> {
  const lookUp = ["config", "-z", "--name-only", "--get-regexp", "^filter\\."];
  const { stdout } = await runGit(lookUp, { ...call, input: undefined });
  return Object.fromEntries(splitRecords(stdout).map((key) => [key, key.endsWith(".required") ? "false" : ""]));
}

/** The variables that lead git from the root to its git folder, where it needs them. */
export const locationOf = ({ root, gitDir, detached }: Repository): Record<string, string> =>
  detached ? { GIT_DIR: gitDir, GIT_WORK_TREE: root } : {};

/** Runs git in the user's repository, without any program that the repository configures. `args[0]` is the command. */
export async function git(
  repository: Repository,
  args: readonly string[],
  options: GitOptions & { indexFile?: string; config?: Record<string, string> } = {},
): Promise<GitResult> {
  const [command = "", ...rest] = args;
  const { input, encoding, signal, indexFile } = options;
  const env = { ...locationOf(repository), ...(indexFile && { GIT_INDEX_FILE: indexFile }) };
  const call: GitCall = { cwd: repository.root, input, signal, env };
  const config = { ...options.config, ...(filterless.has(command) || onlyLists(args) ? {} : await filtersOff(call)) };
  const guards = showingDiffs.has(command) ? ["--no-ext-diff", "--no-textconv"] : [];
  const { ok, stdout, stderr } = await runGit([command, ...guards, ...rest], { ...call, config, encoding });
  return { ok, stdout, stderr };
}
