import { join, relative } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { isRepeatable, type Step } from "@crossexamine/ecosystems";
import type { LiveTree } from "../workspace/live-tree.ts";

export type Command = Pick<CommandCheck, "argv" | "cwd" | "env">;

/** These belong to the machine or load code of their own, so they are no part of a check. */
const machineVariable =
  /^(PATH|HOME|TMPDIR|LD_\w+|DYLD_\w+|BASH_ENV|ENV|GO(MOD)?CACHE|\w+_CACHE(_DIR|_HOME)?|CARGO_TARGET_DIR)$/i;

/**
 * A step from a transcript or a claim, to be run in `folder` of a snapshot.
 * Undefined unless it is nothing but a check, needs no shell and stays inside the repository.
 */
export function replayOf(step: Step, folder: string | undefined, tree: LiveTree): Command | undefined {
  const cwd = folder === undefined ? undefined : tree.relative(folder);
  const env = Object.fromEntries(Object.entries(step.env).filter(([name]) => !machineVariable.test(name)));
  if (cwd === undefined || !step.literal || !isRepeatable(step.argv, env)) return undefined;

  const inSnapshot = (word: string) => {
    const path = word.startsWith("/") ? tree.relative(word) : undefined;
    return path === undefined ? word : `./${relative(cwd, path)}`;
  };
  const argv = step.argv.map(inSnapshot);
  const escapes = (word: string) => tree.relative(word.startsWith("/") ? word : join(cwd, word)) === undefined;
  if (argv.some((word) => escapes(word.replace(/^--?[\w-]+=/, "")))) return undefined;
  return { argv, cwd, ...(Object.keys(env).length > 0 && { env }) };
}
