import type { CheckKind } from "@crossexamine/core";
import { taskRunners } from "../../commands/recognise.ts";
import { projectsIn } from "../../discovery/discover-check.ts";
import { findFile, manifestIn } from "../../files/project.ts";
import type { Reader } from "../context.ts";
import { taskNames } from "../names.ts";
import { type Found, type Job, lineOf } from "../part.ts";
import { readJob } from "../read-job.ts";

/** For each kind of check, the parts of the first task of a usual name that holds one. */
export async function manifestParts(reader: Reader, folders: readonly string[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const cwd of folders) {
    for (const files of taskRunners().flatMap((runner) => runner.files ?? [])) {
      const tasks = await reader.tasksIn(files, cwd);
      if (!tasks) continue;
      const call = (await files.callIn?.(reader.project, cwd)) ?? files.call;
      const declaredIn = findFile(reader.project, cwd, ...files.names) ?? `the tasks of ${call[0]}`;
      for (const names of taskNames) {
        for (const name of names.filter((each) => tasks.has(each))) {
          const steps = [{ script: lineOf([...call, name]), cwd, env: {} }];
          const parts = await readJob(reader, { foundIn: "manifest", declaredIn, steps });
          found.push(...parts);
          if (parts.some(({ role }) => role === "check")) break;
        }
      }
    }
  }
  return found;
}

/** Tests come first, since they often show that the code builds. */
const kinds: CheckKind[] = ["test", "lint", "typecheck", "build"];

/** Each language's usual commands, for what the project's own leave unchecked. */
export async function usualJobs({ project, supports }: Reader, folders: readonly string[]): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const cwd of folders) {
    for (const ecosystem of projectsIn(project, cwd)) {
      if (await supports.get(ecosystem)?.onlyGroups?.(project, cwd)) continue;
      const declaredIn = manifestIn(project, cwd, ecosystem.manifests) ?? cwd;
      for (const kind of kinds) {
        const argv = await ecosystem.manifests?.command?.(kind, project, cwd);
        if (argv)
          jobs.push({
            foundIn: "language",
            declaredIn,
            steps: [{ script: lineOf(argv), cwd, env: {} }],
            usual: { ecosystem, kind },
          });
      }
    }
  }
  return jobs;
}
