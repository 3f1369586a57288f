import { posix } from "node:path";
import * as z from "zod/mini";
import { callOfManyTasks } from "../../commands/task-calls.ts";
import type { Coverage } from "../../contract/coverage.ts";
import { nearestWith, ownersOf } from "../../coverage/folders.ts";
import { matching } from "../../files/project.ts";
import { rangesOf, readPackageJson } from "../package-json.ts";
import { readCommentedJson } from "./commented-json.ts";

const Tasks = z.optional(z.record(z.string(), z.object({ dependsOn: z.optional(z.array(z.string())) })));
const TurboJson = z.object({ tasks: Tasks, pipeline: Tasks });

/** Turbo's key for a task holds the files of other packages only if the task depends on a task of theirs. */
export const mayReplay: Coverage["mayReplay"] = async ({ words, cwd }, output, project, changed) => {
  const root = words[0] === "turbo" ? nearestWith(project, cwd, "turbo.json") : undefined;
  if (root === undefined || /\bCached: +0 cached/.test(output)) return false;
  const settings = await readCommentedJson(project, posix.join(root, "turbo.json"), TurboJson);
  const tasks = settings?.tasks ?? settings?.pipeline ?? {};
  const seesDependencies = (name: string, depth = 0): boolean =>
    depth < 5 &&
    (tasks[name]?.dependsOn ?? []).some((other) => /^\^/.test(other) || seesDependencies(other, depth + 1));
  if (callOfManyTasks(words.slice(1))?.names.every((name) => seesDependencies(name))) return false;

  const read = (folders: string[]) => Promise.all(folders.map((folder) => readPackageJson(project, folder)));
  const edited = await read(ownersOf(project, changed, "package.json"));
  const all = await read(matching(project, /(?:^|\/)package\.json$/).map(posix.dirname));
  return edited.some((one) => all.some((other) => other && one?.name !== undefined && one.name in rangesOf(other)));
};
