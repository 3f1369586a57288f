import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { foldersUp } from "@crossexamine/verifier";

const usualNames = [".venv", "venv", "env"];

/** Takes the program from the project's Python environment, which the agent may have activated and we have not. */
export function inVirtualEnvironment(check: CommandCheck, root: string): CommandCheck {
  const [program = "", ...args] = check.argv;
  if (program.includes("/") || process.env.VIRTUAL_ENV) return check;
  const has = (environment: string, path: string) => existsSync(join(root, environment, path));
  const found = foldersUp(check.cwd)
    .flatMap((folder) => usualNames.map((name) => join(folder, name)))
    .find((environment) => has(environment, "pyvenv.cfg") && has(environment, join("bin", program)));
  return found ? { ...check, argv: [relative(check.cwd, join(found, "bin", program)), ...args] } : check;
}
