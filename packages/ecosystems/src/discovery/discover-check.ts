import type { CheckKind, CommandCheck } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, manifestIn } from "../files/project.ts";
import { findCheckTask, installsPackages } from "./safe-task.ts";

function isProject({ manifests }: Ecosystem, project: ProjectFiles, folder: string): boolean {
  if (!manifests?.command) return false;
  return manifests.isProject?.(project, folder) ?? manifestIn(project, folder, manifests) !== undefined;
}

/** The ecosystems whose usual commands serve a folder. Beside a language's own tools, one for any language is a second way to build. */
export function projectsIn(project: ProjectFiles, folder: string): Ecosystem[] {
  const all = ecosystems().filter((each) => isProject(each, project, folder));
  const languages = all.filter(({ source }) => source);
  return languages.length > 0 ? languages : all;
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

export interface DiscoveredCheck {
  check: CommandCheck;
  /** Absent for a task that serves the whole folder. */
  language?: Ecosystem;
}

/** The project's own commands for a check, from the nearest manifest at or above `folder`: one for each language there. */
export async function discoverChecks(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<DiscoveredCheck[]> {
  const forAnyLanguage = ecosystems().filter(({ source }) => !source);
  let languages: Ecosystem[] = [];
  for (const cwd of foldersUp(folder)) {
    const checkOf = (argv: string[]): CommandCheck => ({ type: "command", kind, argv, cwd, foundIn: "manifest" });
    const here = projectsIn(project, cwd);
    // The nearest manifest fixes the language: a Python service is not checked by the ESLint of the folder above.
    if (languages.length === 0) languages = here;

    // Unless it installs, a task comes before a language's usual command: it has the flags that the project needs.
    const task = await taskFor(kind, forAnyLanguage, project, cwd);
    const found: DiscoveredCheck[] = [];
    for (const language of languages.filter((each) => here.includes(each))) {
      if (task && !task.installs && !(await language.manifests?.isApartFromTasks?.(project, cwd))) continue;
      const argv = await commandOf(language, kind, project, cwd);
      if (argv) found.push({ check: checkOf(argv), language });
    }
    if (found.length > 0) return found;
    if (task) return [{ check: checkOf(task.argv) }];
  }
  return [];
}

/** The one command for a check. Undefined where there is none, or where each of several would check only a part. */
export async function discoverCheck(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<CommandCheck | undefined> {
  const [found, another] = await discoverChecks(kind, project, folder);
  return another ? undefined : found?.check;
}
