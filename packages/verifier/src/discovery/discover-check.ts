import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { type Ecosystem, ecosystems } from "./ecosystems.ts";
import { just } from "./just.ts";
import { make } from "./make.ts";
import { foldersUp } from "./manifests.ts";
import { mise } from "./mise.ts";
import type { ProjectFiles } from "./project-files.ts";
import { findCheckTask } from "./safe-task.ts";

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
    const commands = task ? [task] : await Promise.all(present.map((language) => language.command(kind, project, cwd)));
    const [argv, rival] = commands.filter((command) => command !== undefined);
    // With two languages in one folder, either command would check only a part.
    if (rival) return undefined;
    if (argv) return { type: "command", kind, argv, cwd, foundIn: "manifest" };
  }
  return undefined;
}

/** A task comes before a language's default command, because it has the flags that the project needs. */
async function taskCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  for (const runner of [mise, just, make]) {
    const name = findCheckTask(kind, (await runner.tasksIn(project, folder)) ?? new Map());
    if (name !== undefined) return [...runner.call, name];
  }
  return undefined;
}
