import { posix } from "node:path";
import { ecosystemOf, isTestPath, type ParsedFile, type Parser, standsForFolder } from "@crossexamine/ecosystems";
import type { Texts } from "../hunt/texts.ts";

/** The names that a module itself exports, that of its default export included. */
export const topNamesOf = (file: ParsedFile | undefined): string[] =>
  file ? [...(file.exports() ?? []), ...(file.syntax.lookup?.defaultExports?.(file) ?? [])] : [];

/** A leading underscore marks a file or a folder as private. */
const mayOffer = (path: string) =>
  !isTestPath(path) && !/(?:^|\/)_/.test(standsForFolder(path) ? posix.dirname(path) : path);

/** The exports that the README calls. */
function documentedNames(texts: Texts, parse: Parser): string[] {
  const readme = [...texts].find(([path]) => /^readme(?:\.\w+)?$/i.test(path))?.[1] ?? "";
  const shown = new Set(readme.match(/(?<![\w$])[\w$]+(?=\()/g));
  return [...texts]
    .filter(([path, text]) => mayOffer(path) && [...shown].some((name) => text.includes(name)))
    .flatMap(([path, text]) => topNamesOf(parse(path, text)))
    .filter((name) => shown.has(name));
}

/** What a state hands to its users: by its entry points, or by calls in its README. */
export async function offeredNames(texts: Texts, parse: Parser): Promise<Set<string>> {
  const project = { paths: new Set(texts.keys()), read: async (path: string) => texts.get(path) };
  const names = documentedNames(texts, parse);
  for (const ecosystem of new Set([...project.paths].map(ecosystemOf))) {
    const syntax = await ecosystem?.syntax?.load();
    names.push(...((await syntax?.offeredNames?.(project, parse, mayOffer)) ?? []));
  }
  return new Set(names.filter((name) => !name.startsWith("_")));
}
