import { basename, join } from "node:path";
import { isEnvFile } from "@crossexamine/core/internal";
import { isInstalledOrCached } from "@crossexamine/ecosystems";
import { readEnvFile } from "./grants.ts";
import { gatherProvisions, type Run, type Withheld } from "./provisions.ts";

/** These describe the user's shell and session. A sandbox has its own, and a dummy would only break programs. */
const sessionVariable =
  /^(?:_|HOME|TMPDIR|(?:OLD)?PWD|SHELL|SHLVL|TERM\w*|COLORTERM|(?:NO|FORCE)_COLOR|COLUMNS|LINES|HOSTNAME|EDITOR|PAGER|(?:BASH_)?ENV|IFS|PS\d|(?:LD|DYLD|LC|XDG|GIT|SSL_CERT|CROSSEXAMINE)_\w+)$/;
const variableName = /^[A-Za-z_]\w*$/;

/**
 * What the user's own run would have and a sandboxed one lacks: ignored files and folders, and the names of the
 * variables of this process and of the ignored env files. Give any of them to `runCheck` as `standIns`.
 */
export async function findWithheld(run: Omit<Run, "argv" | "cwd">): Promise<Withheld> {
  const { hidden, harmless, grants, facts, env, activation } = await gatherProvisions({
    ...run,
    argv: [],
    cwd: ".",
    standIns: undefined,
  });
  const given = new Set([...harmless, ...grants.envFiles, ...facts.emptyFolders]);
  const files = hidden.filter((path) => !given.has(path) && !isInstalledOrCached(basename(path)));
  const inFiles = files.filter(isEnvFile).map((path) => readEnvFile(join(run.snapshot.repository.root, path)));
  const names = new Set([process.env, ...inFiles].flatMap(Object.keys));
  const isWithheld = (name: string) =>
    variableName.test(name) && !sessionVariable.test(name) && !(name in env) && !(name in activation);
  return { files, variables: [...names].filter(isWithheld).sort() };
}
