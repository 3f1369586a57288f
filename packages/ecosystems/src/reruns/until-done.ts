import { join } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp } from "../files/project.ts";
import { leavesOf, toolsIn } from "./expand.ts";

/** The check with the variables that make its tools end, where one would go on to watch the files. */
export async function untilDone(check: CommandCheck, project: ProjectFiles, root: string): Promise<CommandCheck> {
  const wanted = (await leavesOf(check, project)).flatMap(({ argv, cwd }) => {
    const folders = foldersUp(cwd).map((folder) => join(root, folder));
    return toolsIn(argv).flatMap(({ tool, args }) => Object.entries(tool.envToEnd?.(args, folders) ?? {}));
  });
  return wanted.length > 0 ? { ...check, env: { ...check.env, ...Object.fromEntries(wanted) } } : check;
}
