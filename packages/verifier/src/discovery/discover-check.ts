import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { type Ecosystem, ecosystems } from "./ecosystems.ts";
import { just } from "./just.ts";
import { make } from "./make.ts";
import { foldersUp } from "./manifests.ts";
import { mise } from "./mise.ts";
import type { ProjectFiles } from "./project-files.ts";
import { findCheckTask, installsPackages } from "./safe-task.ts";

/** The project's own command for a check, from the nearest manifest at or above `folder`. In doubt, undefined. */
export async function discoverCheck(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<CommandCheck | undefined> {
  let languages: Ecosystem[] = [];
  for (const cwd of foldersUp(folder)) {
    // The nearest manifest fixes the language: a Python service is not checked by the ESLint of the folder above.
    if (languages.length === 0) languages = ecosystems.filter((ecosystem) => ecosystem.isProject(project, cwd));
    const task = await taskCommand(kind, project, cwd);
    const present = languages.filter((language) => language.isProject(project, cwd));
    const asked = task && !task.installs ? [] : present;
    const commands = await Promise.all(asked.map((language) => language.command(kind, project, cwd)));
    const [own, rival] = commands.filter((command) => command !== undefined);
    // With two languages in one folder, either command would check only a part.
    const argv = own && !rival ? own : task?.argv;
    if (argv) return { type: "command", kind, argv, cwd, foundIn: "manifest" };
    if (rival) return undefined;
  }
  return undefined;
}

/** Unless it installs, a task comes before a language's default command: it has the flags that the project needs. */
async function taskCommand(kind: CheckKind, project: ProjectFiles, folder: string) {
  for (const runner of [mise, just, make]) {
    const tasks = (await runner.tasksIn(project, folder)) ?? new Map();
    const name = findCheckTask(kind, tasks);
    if (name !== undefined) return { argv: [...runner.call, name], installs: installsPackages(name, tasks) };
  }
  return undefined;
}
