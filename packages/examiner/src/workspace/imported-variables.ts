import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readSnapshotFile } from "@crossexamine/verifier";
import { foldersUp } from "@crossexamine/verifier/internal";
import { endsWithPath } from "../paths.ts";
import { isSourceFile } from "./changed-files.ts";
import type { LiveTree } from "./live-tree.ts";

interface Source {
  path: string;
  text: string;
}

const most = { depth: 3, files: 40 };

const scriptImport = /(?:\bfrom |\bimport[ (]|\brequire\()["']([.@~][^"'\n]*)["']/g;
const pythonImport = /^[ \t]*(?:from|import) \.*([\w.]+)/gm;
const readsEnvironment = /\b(?:process\.env|import\.meta\.env|environ|getenv|dotenv|loadEnvFile|BaseSettings)\b/;
const variableName = /\b[A-Z][A-Z\d_]{2,}\b/g;
/** A run gets these too. */
const passedOn = /^(PATH|HOME|LANG|USER|TMPDIR)$/;
const envFiles = [".env", ".env.local", ".env.test", ".env.test.local"];

const moduleOf = (path: string) => path.replace(/\.\w+$/, "").replace(/\/(index|__init__)$/, "");

/** The modules that a text imports, each as the end of a path. */
function importsOf({ path, text }: Source): string[] {
  if (path.endsWith(".py")) return [...text.matchAll(pythonImport)].map(([, name = ""]) => name.replaceAll(".", "/"));
  return [...text.matchAll(scriptImport)].map(([, name = ""]) =>
    moduleOf(name.startsWith(".") ? join(dirname(path), name) : name.replace(/^[@~]\//, "")),
  );
}

/** The line by which a file reads a variable that this machine has, in an `.env` file or in its environment. */
function lineReadingOwnVariable({ path, text }: Source, root: string): string | undefined {
  const hasEnvFile = foldersUp(dirname(path)).some((folder) =>
    envFiles.some((name) => existsSync(join(root, folder, name))),
  );
  const isSetHere = (name: string) => name in process.env && !passedOn.test(name);
  const lines = text.split("\n").filter((line) => readsEnvironment.test(line));
  return lines.find((line) => hasEnvFile || line.match(variableName)?.some(isSetHere));
}

/** Follows the imports of JavaScript and Python texts to a file that reads a variable which a sandbox lacks. */
export async function variableReadByImports(start: Source[], tree: LiveTree): Promise<string | undefined> {
  const snapshot = await tree.snapshot();
  const unread = new Set([...(await tree.files()).paths].filter(isSourceFile));
  let sources = start;
  for (let depth = 0; depth < most.depth; depth++) {
    const modules = [...new Set(sources.flatMap(importsOf))];
    const imported = [...unread].filter((path) => modules.some((name) => endsWithPath(moduleOf(path), name)));
    sources = [];
    for (const path of imported.slice(0, most.files)) {
      unread.delete(path);
      const source = { path, text: (await readSnapshotFile(snapshot, path)) ?? "" };
      const line = lineReadingOwnVariable(source, tree.repository.root);
      if (line) return `${path} has ${line.trim().slice(0, 200)}`;
      sources.push(source);
    }
  }
  return undefined;
}
