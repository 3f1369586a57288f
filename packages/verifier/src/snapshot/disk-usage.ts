import { pathsIn, statOf } from "@crossexamine/ecosystems/kit";

/** The bytes that a file or a folder takes on disk. Links are not followed. */
export function diskUsage(path: string): number {
  const stats = statOf(path);
  const own = (stats?.blocks ?? 0) * 512;
  return stats?.isDirectory() ? pathsIn(path).reduce((total, inner) => total + diskUsage(inner), own) : own;
}
