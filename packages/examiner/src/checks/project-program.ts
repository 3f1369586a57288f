import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { foldersUp, projectProgramFolders } from "@crossexamine/ecosystems";

/** Takes the program from the project's installed dependencies, where they have it: they are not on our PATH. */
export function withProjectProgram(check: CommandCheck, root: string): CommandCheck {
  const [program = "", ...args] = check.argv;
  if (program.includes("/")) return check;
  const installed = foldersUp(check.cwd)
    .flatMap((folder) => projectProgramFolders(folder, root))
    .map((folder) => join(folder, program))
    .find((path) => existsSync(join(root, path)));
  return installed ? { ...check, argv: [relative(check.cwd, installed), ...args] } : check;
}
