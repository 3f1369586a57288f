import { delimiter, join } from "node:path";
import { foldersUp } from "../discovery/manifests.ts";
import { type Carried, isVirtualEnv } from "./installed.ts";

export const virtualEnvNames = [".venv", "venv", "env"];

/** What `activate` would set for the project's environment nearest to `cwd`, unless the user has activated one. */
export function activation(root: string, cwd: string, dependencies: Carried[]): Record<string, string> {
  const carried = dependencies.filter(({ source }) => isVirtualEnv(source)).map(({ path }) => path);
  const nearest = foldersUp(cwd)
    .flatMap((folder) => virtualEnvNames.map((name) => join(folder, name)))
    .find((path) => carried.includes(path));
  if (nearest === undefined || process.env.VIRTUAL_ENV) return {};
  const VIRTUAL_ENV = join(root, nearest);
  return { VIRTUAL_ENV, PATH: [join(VIRTUAL_ENV, "bin"), process.env.PATH].join(delimiter) };
}
