import { posix } from "node:path";
import type { Failure } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";

/** A test's name as its source has it: without the groups around it, its parameters or its number. */
export const ownName = (name: string): string => (name.split(/ [>›] |::/).at(-1) ?? "").replace(/\[.*\]$| #\d+$/, "");

/** The failure is that of a whole file, and not of one test in it. */
export const isOfFile = ({ name, file }: Failure): boolean =>
  file !== undefined && (name.endsWith(`/${file}`) || `/${file}`.endsWith(name.replace(/^(?:<tmp>)?\/?/, "/")));

const mostNamesakes = 20;

/**
 * The project's file that a failure names. A tool prints it as an absolute path, or from its own folder, which may lie
 * anywhere below `cwd`. Undefined if no file fits, or several do.
 */
export async function findFailureFile(
  failure: Failure,
  project: ProjectFiles,
  { root, cwd }: { root: string; cwd: string },
): Promise<string | undefined> {
  const printed = failure.file?.replace(/^file:\/\//, "");
  if (printed === undefined) return undefined;
  const direct = printed.startsWith("/") ? posix.relative(root, printed) : posix.join(cwd, printed);
  if (project.paths.has(direct)) return direct;
  const namesakes = [...project.paths].filter((path) => `/${path}`.endsWith(`/${posix.normalize(printed)}`));
  if (namesakes.length <= 1 || namesakes.length > mostNamesakes)
    return namesakes.length === 1 ? namesakes[0] : undefined;
  const texts = await Promise.all(namesakes.map((path) => project.read(path)));
  const holding = namesakes.filter((_, at) => texts[at]?.includes(ownName(failure.name).split("/")[0] ?? ""));
  return holding.length === 1 ? holding[0] : undefined;
}
