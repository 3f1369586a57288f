import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersUp, mayReadVariables } from "@crossexamine/ecosystems";
import { importedSources, type Source } from "./imported-sources.ts";
import type { LiveTree } from "./live-tree.ts";

const variableName = /\b[A-Z][A-Z\d_]{2,}\b/g;
/** A run gets these too. */
const passedOn = /^(PATH|HOME|LANG|USER|TMPDIR)$/;
const envFiles = [".env", ".env.local", ".env.test", ".env.test.local"];

/** The line by which a file reads a variable that this machine has, in an `.env` file or in its environment. */
function lineReadingOwnVariable({ path, text }: Source, root: string): string | undefined {
  const hasEnvFile = foldersUp(dirname(path)).some((folder) =>
    envFiles.some((name) => existsSync(join(root, folder, name))),
  );
  const isSetHere = (name: string) => name in process.env && !passedOn.test(name);
  const lines = text.split("\n").filter(mayReadVariables);
  return lines.find((line) => hasEnvFile || line.match(variableName)?.some(isSetHere));
}

/** Follows the imports of some files to a file that reads a variable which a sandbox lacks. */
export async function variableReadByImports(start: Source[], tree: LiveTree): Promise<string | undefined> {
  for (const source of (await importedSources(start, tree)).found) {
    const line = lineReadingOwnVariable(source, tree.repository.root);
    if (line) return `${source.path} has ${line.trim().slice(0, 200)}`;
  }
  return undefined;
}
