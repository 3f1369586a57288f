import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp } from "../files/project.ts";
import { findCheckTask, installsPackages } from "./safe-task.ts";

export function isProject({ manifests }: Ecosystem, project: ProjectFiles, folder: string): boolean {
  if (!manifests?.command) return false;
  return manifests.isProject?.(project, folder) ?? findFile(project, folder, ...manifests.names) !== undefined;
}

async function taskFor(kind: CheckKind, owners: Ecosystem[], project: ProjectFiles, folder: string) {
  for (const files of owners.flatMap(({ taskRunners = [] }) => taskRunners.flatMap(({ files }) => files ?? []))) {
    const tasks = (await files.tasksIn(project, folder)) ?? new Map();
    const name = findCheckTask(kind, tasks);
    if (name === undefined) continue;
    const call = (await files.callIn?.(project, folder)) ?? files.call;
    return { argv: [...call, name], installs: installsPackages(name, tasks) };
  }
  return undefined;
}

async function commandOf(language: Ecosystem, kind: CheckKind, project: ProjectFiles, folder: string) {
  return (
    (await taskFor(kind, [language], project, folder))?.argv ?? language.manifests?.command?.(kind, project, folder)
  );
}

/** The project's own command for a check, from the nearest manifest at or above `folder`. In doubt, undefined. */
export async function discoverCheck(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<CommandCheck | undefined> {
  const forAnyLanguage = ecosystems().filter(({ source }) => !source);
  let languages: Ecosystem[] = [];
  for (const cwd of foldersUp(folder)) {
    // The nearest manifest fixes the language: a Python service is not checked by the ESLint of the folder above.
    if (languages.length === 0) languages = ecosystems().filter((each) => isProject(each, project, cwd));

    // Unless it installs, a task comes before a language's usual command: it has the flags that the project needs.
    const task = await taskFor(kind, forAnyLanguage, project, cwd);
    const apart = await Promise.all(languages.map(({ manifests }) => manifests?.isApartFromTasks?.(project, cwd)));
    const asked = languages.filter(
      (each, at) => (!task || task.installs || apart[at]) && isProject(each, project, cwd),
    );
    const commands = await Promise.all(asked.map((language) => commandOf(language, kind, project, cwd)));
    const [own, rival] = commands.filter((command) => command !== undefined);
    // With two languages in one folder, either command would check only a part.
    const argv = own && !rival ? own : task?.argv;
    if (argv) return { type: "command", kind, argv, cwd, foundIn: "manifest" };
    if (rival) return undefined;
  }
  return undefined;
}
