import { foldersUp, type TaskNames } from "@crossexamine/ecosystems";
import type { CheckedRunner } from "../known/manifests.ts";
import { folderOf, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import type { Context } from "./assessment.ts";

/** One file's scripts, targets or recipes. */
export interface TaskFile extends TaskNames {
  path: string;
}

/** The files that a runner would read when it is started in each of these folders. */
export function taskFilesFor(
  { project, manifests }: Context,
  { files, inventory }: CheckedRunner,
  folders: string[],
): Promise<TaskFile[]> {
  const read = folders.flatMap((start) => {
    const searched = files.looksIn === "folder" ? [start] : foldersUp(start);
    const paths = searched.flatMap((folder) => files.names.map((name) => joinPath(folder, name)));
    return paths.filter((path) => project.paths.has(path)).slice(0, files.looksIn === "all" ? undefined : 1);
  });
  return Promise.all(unique(read).map(async (path) => ({ ...(await manifests.taskNamesIn(inventory, path)), path })));
}

/** Every file of this runner's in the project. */
export function allTaskFiles(context: Context, runner: CheckedRunner): Promise<TaskFile[]> {
  const folders = runner.files.names.flatMap((name) => context.project.index.endingIn(name).map(folderOf));
  return taskFilesFor(context, runner, folders);
}
