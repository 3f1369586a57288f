import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

/** The first path in a variable, if it is absolute. */
export function pathVariable(variable: string): string | undefined {
  const [path = ""] = (process.env[variable] ?? "").split(delimiter);
  return isAbsolute(path) ? path : undefined;
}

const home = (path: string): string => join(homedir(), path);
const cache = (path: string): string => join(pathVariable("XDG_CACHE_HOME") ?? home(".cache"), path);

/** The user's folders, in which tools keep their files. */
export const userFolder = {
  home,
  cache,
  data: (path: string): string => join(pathVariable("XDG_DATA_HOME") ?? home(".local/share"), path),
  config: (path: string): string => join(pathVariable("XDG_CONFIG_HOME") ?? home(".config"), path),
  /** For tools that follow each system's own convention. */
  systemCache: (path: string): string => (process.platform === "darwin" ? home(`Library/Caches/${path}`) : cache(path)),
};
