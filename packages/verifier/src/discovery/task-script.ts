import { just } from "./just.ts";
import { make } from "./make.ts";
import { foldersUp } from "./manifests.ts";
import { mise } from "./mise.ts";
import { npm } from "./npm.ts";
import type { ProjectFiles } from "./project-files.ts";
import { scriptOf } from "./task.ts";

const runners = { npm, make, just, mise };

export interface TaskCall {
  /** `npm` stands for every package manager that runs package.json scripts. */
  runner: keyof typeof runners;
  name: string;
  /** Where the runner is called. All but make look for their manifest in the folders above too. */
  folder: string;
}

/** The shell text that a task runs, after calls of the tasks that it depends on. Undefined for an unknown task. */
export async function taskScript(call: TaskCall, project: ProjectFiles): Promise<string | undefined> {
  const runner = runners[call.runner];
  for (const folder of foldersUp(call.folder)) {
    const tasks = await runner.tasksIn(project, folder);
    const task = tasks?.get(call.name);
    if (task) return scriptOf(task, runner);
    // Only mise merges the manifests of several folders.
    if (!runner.searchesUp || (tasks && runner !== mise)) break;
  }
  return undefined;
}
