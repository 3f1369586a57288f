import { posix } from "node:path";
import type { Source } from "../contract/source.ts";

/** A path as an import in this language would have it: without its extension, and as its folder if it stands for that. */
export function modulePath(path: string, source: Source | undefined): string {
  const stem = path.replace(/\.\w+$/, "");
  return source?.folderModules?.includes(posix.basename(stem)) && stem.includes("/") ? posix.dirname(stem) : stem;
}
