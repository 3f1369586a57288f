import { messageOf } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { ecosystems } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { GrammarLibrary, ParsedFile, Parser } from "../contract/syntax.ts";
import { ecosystemOf } from "../files/kinds.ts";
import { parsedFile } from "./parsed-file.ts";

const astGrep = once(() => import("@ast-grep/napi"));

/**
 * ast-grep accepts grammars only once in a process, so those of every ecosystem are registered together.
 * Returns why each of the others could not be loaded.
 */
const registerGrammars = once(async () => {
  const libraries: Record<string, GrammarLibrary> = {};
  const faults = new Map<string, unknown>();
  for (const [name, load] of ecosystems().flatMap(({ syntax }) => Object.entries(syntax?.grammars ?? {}))) {
    try {
      // Copying asks for the library's path, which throws on a platform that it was not built for.
      libraries[name] = { ...(await load()).default };
    } catch (fault) {
      faults.set(name, fault);
    }
  }
  (await astGrep()).registerDynamicLanguage(libraries);
  return faults;
});

async function parserOf({ name, syntax: support }: Ecosystem, path: string): Promise<Parser> {
  if (!support) throw new Error(`No grammar is known for ${name}.`);
  const [{ parse }, syntax] = await Promise.all([astGrep(), support.load()]);
  const fault = support.grammars && (await registerGrammars()).get(syntax.grammarOf(path));
  if (fault) throw fault;
  // This throws for the grammar of an ecosystem that was added after the others had been registered.
  parse(syntax.grammarOf(path), "");
  return (each, text) => parsedFile(each, text, parse(syntax.grammarOf(each), text).root(), syntax);
}

/** A parser for the languages of these paths. ast-grep is native, so it is loaded only now, and only if one has a grammar. */
export async function loadParser(paths: Iterable<string>): Promise<Parser> {
  const parsers = new Map<Ecosystem | undefined, Parser | undefined>();
  for (const path of paths) {
    const ecosystem = ecosystemOf(path);
    if (!ecosystem || parsers.has(ecosystem)) continue;
    parsers.set(ecosystem, await parserOf(ecosystem, path).catch(() => undefined));
  }
  return (path, text) => parsers.get(ecosystemOf(path))?.(path, text);
}

/** Parses one file. Undefined means unknown: its language has no grammar, or that could not be loaded. */
export async function parseFile(path: string, text: string): Promise<ParsedFile | undefined> {
  return (await loadParser([path]))(path, text);
}

/** Why files like this one cannot be parsed, in one line. Undefined if they can. */
export async function whyNotParsed(path: string): Promise<string | undefined> {
  const ecosystem = ecosystemOf(path);
  if (!ecosystem) return `The language of ${path} is not known.`;
  return parserOf(ecosystem, path).then(
    () => undefined,
    (fault) => messageOf(fault).split("\n")[0],
  );
}
