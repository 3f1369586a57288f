import { posix } from "node:path";
import { words } from "../../commands/arguments.ts";
import type { ProjectFiles } from "../../contract/project.ts";
import { readPresets } from "../presets.ts";
import type { System } from "../systems.ts";
import { marks } from "./folders.ts";

const usualNames = words(`build builddir _build cmake-build-debug cmake-build-release build-debug build-release
  build/debug build/Debug build/release build/Release out out/build`);

/** The build folder that the user has configured for a project, from its `source` folder. */
export async function usersFolder(
  system: System,
  project: ProjectFiles,
  source: string,
  hasPath: (path: string) => boolean,
): Promise<string | undefined> {
  const ofPresets = (await readPresets(project, source)).map(({ folder }) =>
    posix.relative(`/${source}`, `/${folder}`),
  );
  return [...usualNames, ...ofPresets].find((name) => hasPath(posix.join(source, name, marks[system])));
}
