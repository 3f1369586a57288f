import { basename } from "node:path";
import { readGitCall } from "./git-call.ts";

interface Command {
  argv: readonly string[];
  env: Readonly<Record<string, unknown>>;
}

const switchesOff = /^(?:HUSKY=0|LEFTHOOK=(?:0|false)|SKIP_SIMPLE_GIT_HOOKS=1|OVERCOMMIT_DISABLE=1)$/;
const takesValue = /^(?:-[a-z]*[mFCc]|--message|--file)$/;

/** Whether a call of git is told to run no hooks. */
export function skipsHooks({ argv, env }: Command): boolean {
  const { subcommand, args = [] } = readGitCall(argv) ?? {};
  const flags = args.filter((_, index) => !takesValue.test(args[index - 1] ?? ""));
  // For a push, `-n` means a dry run.
  const isFlag = (word: string) =>
    word === "--no-verify" || (subcommand === "commit" && /^-[aqsv]*n[aqsv]*m?$/.test(word));
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return (
    flags.some(isFlag) || argv.includes("core.hooksPath=/dev/null") || settings.some((each) => switchesOff.test(each))
  );
}

const manager = /^(?:pre-?commit|pre-?push|prek|lefthook|lint-staged|overcommit|commit-msg)(?:\.\w+)?$/;

/** Whether a command may run a repository's hooks by hand. */
export function mayRunHooks({ argv }: Command): boolean {
  const call = readGitCall(argv);
  return call ? call.subcommand === "hook" : argv.some((word) => manager.test(basename(word)) || word === "hooks");
}
