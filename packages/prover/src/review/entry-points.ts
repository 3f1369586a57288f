import { posix } from "node:path";
import { isTestPath, languageOf } from "@crossexamine/verifier/internal";
import * as z from "zod/mini";
import { wordsOf } from "../hunt/excerpts.ts";
import type { Texts } from "../hunt/texts.ts";

const Manifest = z.object({
  private: z.optional(z.unknown()),
  main: z.optional(z.unknown()),
  exports: z.optional(z.unknown()),
});

const endings = [".ts", ".js", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.ts", "/index.js"];

const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].flatMap(([, group]) => group ?? []);

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A manifest may name build output, whose source lies under `src`. */
function resolveModule(texts: Texts, folder: string, target: string): string | undefined {
  const stem = posix.normalize(target).replace(/(?:\.d)?\.[cm]?[jt]sx?$/, "");
  const stems = [stem, stem.replace(/^(?:dist|lib|build|out)(?:\/(?:esm|cjs))?\//, "src/")];
  const candidates = [target, ...stems.flatMap((each) => endings.map((ending) => each + ending))];
  return candidates.map((path) => posix.join(folder, path)).find((path) => texts.has(path));
}

function entriesOf(texts: Texts, manifestPath: string): string[] {
  try {
    const manifest = Manifest.parse(JSON.parse(texts.get(manifestPath) ?? ""));
    const targets = manifest.private ? [] : stringsIn(manifest.exports ?? manifest.main ?? "index.js");
    return targets.flatMap((target) => resolveModule(texts, posix.dirname(manifestPath), target) ?? []);
  } catch {
    return [];
  }
}

/** The names that a JavaScript module itself exports. */
function exportsOf(text: string): string[] {
  const lists = captured(text, /\b(?:export|module\.exports\s*=)\s*\{([^{}]*)\}/g).flatMap((list) => list.split(","));
  return [
    ...captured(text, /\bexport\s+(?:async\s+|abstract\s+)?(?:function\*?|class|const|let|var|enum)\s+([\w$]+)/g),
    ...captured(text, /\bexports\.([\w$]+)\s*=(?!=)/g),
    ...captured(text, /\b(?:export default|module\.exports\s*=)\s+(?:(?:class|function)\s+)?([\w$]+)/g),
    ...lists.flatMap((entry) => wordsOf(entry).at(entry.includes(":") ? 0 : -1) ?? []),
  ];
}

const passedOn = /(?:\bexport \* from |(?:module\.exports\s*=\s*|\.\.\.)require\()["'](\.[^"']*)["']/g;

function offeredByNode(texts: Texts, manifestPath: string): string[] {
  const modules = new Set(entriesOf(texts, manifestPath));
  for (const path of modules) {
    const targets = captured(texts.get(path) ?? "", passedOn);
    for (const target of targets) modules.add(resolveModule(texts, posix.dirname(path), target) ?? path);
  }
  return [...modules].flatMap((path) => exportsOf(texts.get(path) ?? ""));
}

/** The names that a Python module defines at its top. */
const definitionsOf = (text: string): string[] => [
  ...captured(text, /^(?:(?:async )?def|class) +(\w+)/gm),
  ...captured(text, /^(\w+) *(?::[^=\n]+)?=(?!=)/gm),
];

function offeredByPython(path: string, text: string): string[] {
  const listed = captured(text, /^__all__\b[^=\n]*=\s*[[(]([^\])]*)/gm).flatMap(wordsOf);
  if (listed.length > 0 || posix.basename(path) !== "__init__.py") return listed;
  const imports = [...text.matchAll(/^from (\S+) import (\([^)]*\)|.*)/gm)]
    .filter(([, from = ""]) => from.startsWith(".") || path.split("/").includes(from.split(".")[0] ?? ""))
    .flatMap(([, , list = ""]) => list.replace(/#.*/g, "").split(","));
  return [...definitionsOf(text), ...imports.flatMap((entry) => wordsOf(entry).at(-1) ?? [])];
}

export const topNamesOf = (path: string, text: string): string[] =>
  path.endsWith(".py") ? definitionsOf(text) : exportsOf(text);

/** What a state hands to its users: by its entry points, `__init__.py` and `__all__`, or by calls in its README. */
export function offeredNames(texts: Texts): Set<string> {
  const readme = [...texts].find(([path]) => /^readme(?:\.\w+)?$/i.test(path))?.[1] ?? "";
  const shown = new Set(captured(readme, /(?<![\w$])([\w$]+)\(/g));
  const names = [...texts].flatMap(([path, text]) => {
    if (isTestPath(path) || /(?:^|\/)_(?!_init__)/.test(path)) return [];
    if (posix.basename(path) === "package.json") return offeredByNode(texts, path);
    const documented = languageOf(path) ? topNamesOf(path, text).filter((name) => shown.has(name)) : [];
    return [...documented, ...(path.endsWith(".py") ? offeredByPython(path, text) : [])];
  });
  return new Set(names.filter((name) => !name.startsWith("_")));
}
