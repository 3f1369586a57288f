import { messageOf } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { ecosystems } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { GrammarLibrary, ParsedFile, Parser } from "../contract/syntax.ts";
import { ecosystemOf } from "../files/kinds.ts";
import { isTooHardToParse } from "./limits.ts";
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

async function parserOf({ syntax: support }: Ecosystem): Promise<Parser | undefined> {
  if (!support) return undefined;
  const [{ parse }, syntax] = await Promise.all([astGrep(), support.load()]);
  for (const grammar of Object.keys(support.grammars ?? {})) {
    const fault = (await registerGrammars()).get(grammar);
    if (fault) throw fault;
    // This throws for the grammar of an ecosystem that was added after the others had been registered.
    parse(grammar, "");
  }
  return (path, text) => {
    const grammar = syntax.grammarOf(path);
    return grammar === undefined || isTooHardToParse(text)
      ? undefined
      : parsedFile(path, text, parse(grammar, text).root(), syntax);
  };
}

/** Whether a grammar exists for the file, whether or not it can be loaded on this machine. */
async function hasGrammar(path: string): Promise<boolean> {
  return (await ecosystemOf(path)?.syntax?.load())?.grammarOf(path) !== undefined;
}

/** A parser for the languages of these paths. ast-grep is native, so it is loaded only now, and only if one has a grammar. */
export async function loadParser(paths: Iterable<string>): Promise<Parser> {
  const parsers = new Map<Ecosystem | undefined, Parser | undefined>();
  for (const path of paths) {
    const ecosystem = ecosystemOf(path);
    if (!ecosystem || parsers.has(ecosystem)) continue;
    parsers.set(ecosystem, await parserOf(ecosystem).catch(() => undefined));
  }
  return (path, text) => parsers.get(ecosystemOf(path))?.(path, text);
}

/** Parses one file. Undefined means unknown: its language has no grammar, or that could not be loaded. */
export async function parseFile(path: string, text: string): Promise<ParsedFile | undefined> {
  return (await loadParser([path]))(path, text);
}

/** Why a file that has a grammar cannot be parsed on this machine, in one line. */
export async function parserFault(path: string): Promise<string | undefined> {
  const ecosystem = ecosystemOf(path);
  if (!ecosystem || !(await hasGrammar(path))) return undefined;
  return parserOf(ecosystem).then(
    () => undefined,
    (fault) => messageOf(fault).split("\n")[0],
  );
}

/** Why a file cannot be parsed, for either reason. Undefined if it can. */
export async function whyNotParsed(path: string): Promise<string | undefined> {
  return (await hasGrammar(path)) ? parserFault(path) : `No grammar is known for ${path}.`;
}
