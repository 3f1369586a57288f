import { InputError } from "@crossexamine/core";
import {
  isCommentLine,
  isTooHardToParse,
  loadParser,
  type Parser,
  parserFault,
  sourceOf,
} from "@crossexamine/ecosystems";

/** What the gates need to know of one version of a source file. */
export interface Code {
  /** Without its comments. Every line keeps its number. */
  text: string;
  /** The lines that run on loading, although they only name a function. */
  namingLines: ReadonlySet<number>;
  /** The names by which a test could reach into the module. */
  exports: string[];
  /** The names that a test could reach on an object, which may also inherit them. */
  members: string[];
  /** The documentation that running code can read, and the name under which it does. */
  documentation?: { name: string; text: string };
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

/** The gates and the disguise ask about the same texts, which are parsed only once. None may go unparsed. */
function remembering(parse: Parser): Parser {
  const known = new Map<string, ReturnType<Parser>>();
  return (path, text) => {
    if (isTooHardToParse(text)) {
      throw new InputError(
        `A proof needs to parse ${path}, which is too large, has too long a line or leaves many comments open.`,
        "Prove a change that leaves this file as it is.",
      );
    }
    const key = `${path}\0${text}`;
    if (!known.has(key)) known.set(key, parse(path, text));
    return known.get(key);
  };
}

/** Without the parser, some gates would let a test pass that they should refuse, so a flip check does not start. */
export async function requireParser(testPath: string): Promise<Parser> {
  const fault = await parserFault(testPath);
  if (fault === undefined) return remembering(await loadParser([testPath]));
  throw new InputError(
    `A proof needs the native parser ast-grep, which could not be loaded: ${fault}`,
    "Install Crossexamine again with its optional dependencies, on a platform that ast-grep supports.",
  );
}

/** In a language without a grammar any word may be a name, which makes the gates refuse more and never less. */
function withoutGrammar(path: string, source: string): Code {
  const lines = source.split("\n").map((line) => (isCommentLine(path, line.trim()) ? "" : line));
  const text = lines.join("\n");
  return { text, namingLines: new Set(), exports: [], members: wordsIn(text) };
}

export function readCode(path: string, source: string, parse: Parser): Code {
  const file = parse(path, source);
  if (!file) return withoutGrammar(path, source);
  const { lookup, documentation, namingLines } = file.syntax;
  // Where names are not looked up while the code runs, a missing one stops the build.
  const members = lookup ? file.declarations().filter(({ scope }) => scope === "member") : [];
  const name = sourceOf(path)?.documentationName;
  const strings = (documentation?.(file) ?? []).map((node) => node.text());
  return {
    text: file.without("comments"),
    namingLines: new Set(namingLines?.(file)),
    exports: file.exports() ?? [],
    members: members.map(({ name }) => name).filter((name) => wordsIn(name)[0] === name && !lookup?.isBuiltIn(name)),
    documentation: name ? { name, text: strings.sort().join("\n") } : undefined,
  };
}
