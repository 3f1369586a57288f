import { taskCall } from "../commands/recognise.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { taskScript } from "../discovery/task-script.ts";

/** The shorter of two ways to call the same task, such as `npm test` for `npm run test`. Other commands stay. */
export async function shortestCall(
  { argv, cwd }: { argv: readonly string[]; cwd: string },
  project: ProjectFiles,
): Promise<readonly string[]> {
  const shorter = argv.toSpliced(1, 1);
  const [long, short] = argv[1] === "run" ? [taskCall(argv), taskCall(shorter)] : [];
  const name = long?.call.names[0];
  if (!long || !short || name === undefined) return argv;
  // The short form may fall back on a program of that name, which makes no difference where the task exists.
  const isDefined = (await taskScript({ runner: long.runner.name, name, folder: cwd }, project)) !== undefined;
  const [one, other] = [long, short].map(({ call }) =>
    JSON.stringify(isDefined ? [call.names, call.folder, call.packages, call.args] : call),
  );
  return one === other ? shorter : argv;
}
