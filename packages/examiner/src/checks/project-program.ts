import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { foldersUp } from "@crossexamine/verifier/internal";

const virtualEnvironments = [".venv", "venv", "env"];

function programFoldersIn(folder: string, root: string): string[] {
  // One that the user has activated is on PATH already.
  const environments = process.env.VIRTUAL_ENV ? [] : virtualEnvironments.map((name) => join(folder, name));
  const real = environments.filter((environment) => existsSync(join(root, environment, "pyvenv.cfg")));
  return [join(folder, "node_modules/.bin"), ...real.map((environment) => join(environment, "bin"))];
}

/** Takes the program from the project's installed dependencies, where they have it: they are not on our PATH. */
export function withProjectProgram(check: CommandCheck, root: string): CommandCheck {
  const [program = "", ...args] = check.argv;
  if (program.includes("/")) return check;
  const installed = foldersUp(check.cwd)
    .flatMap((folder) => programFoldersIn(folder, root))
    .map((folder) => join(folder, program))
    .find((path) => existsSync(join(root, path)));
  return installed ? { ...check, argv: [relative(check.cwd, installed), ...args] } : check;
}
