import { basename, dirname, join } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";

const relativeImport = /\b(?:from|require\(|import\(?)\s*["'](\.{1,2}(?:\/[^"']*)?)["']/g;

/** The first folder from which each of the file's relative imports leads to something. */
export function folderForImports({ paths }: ProjectFiles, content: string, folders: string[]): string | undefined {
  const stem = (path: string) => path.replace(/\.[cm]?[jt]sx?$|\.json$|\/$/, "");
  const targets = new Set(
    [...paths].flatMap((path) =>
      /^(?:index\.|package\.json$)/.test(basename(path)) ? [stem(path), dirname(path)] : stem(path),
    ),
  );
  const imports = [...content.matchAll(relativeImport)].map(([, path = ""]) => path);
  return folders.find((folder) => imports.every((path) => targets.has(stem(join(folder, path)))));
}
