import { dirname, join } from "node:path";
import { type Failure, isWithin } from "@crossexamine/core";
import { foldersUp, packagesIn } from "@crossexamine/ecosystems";
import type { RecordedRun } from "../record/check-runs.ts";
import type { LiveTree } from "../workspace/live-tree.ts";

/** Whether a narrowed run was aimed at this test: by its path, its package or its name. */
export async function isAimedAt({ step, invocation }: RecordedRun, { name, file }: Failure, tree: LiveTree) {
  const cwd = tree.relative(step.cwd ?? ".");
  const leavesOut = step.argv.some((word) => /^-.*(?:ignore|exclude|deselect|skip|invert)|^not /i.test(word));
  if (file === undefined || cwd === undefined || leavesOut || !isWithin(file, cwd)) return false;
  const files = await tree.files();
  const owners = (await Promise.all(foldersUp(dirname(file)).map((folder) => packagesIn(files, folder)))).flat();
  const isPath = (part: string) => isWithin(file, join(cwd, part.replace(/\/\.\.\.$/, "")));
  const { subset } = invocation;
  const places = subset.filter((part) => isPath(part) || owners[0]?.name === part);
  // Several paths add up, but each filter narrows the run further.
  const filters = subset.filter((part) => !places.includes(part) && !(places.length > 0 && part.includes("/")));
  return filters.every((part) => name.includes(part));
}
