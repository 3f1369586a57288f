import { basename, dirname, join } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";

import type { Import } from "../../contract/syntax.ts";

/** The first folder from which each of the file's relative imports leads to something. */
export function folderForImports({ paths }: ProjectFiles, imports: Import[], folders: string[]): string | undefined {
  const stem = (path: string) => path.replace(/\.[cm]?[jt]sx?$|\.json$|\/$/, "");
  const targets = new Set(
    [...paths].flatMap((path) =>
      /^(?:index\.|package\.json$)/.test(basename(path)) ? [stem(path), dirname(path)] : stem(path),
    ),
  );
  const relative = imports.map(({ module }) => module).filter((module) => /^\.{1,2}(?:\/|$)/.test(module));
  return folders.find((folder) => relative.every((path) => targets.has(stem(join(folder, path)))));
}
