import type { Change, FlipCheck } from "@crossexamine/core";
import { escapeRegExp, sides } from "@crossexamine/core/internal";

import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import type { Versions } from "./change.ts";
import { type Language, renameMark, withoutComments, withoutProse } from "./source-text.ts";

/** How a test reaches a name without spelling it. Python's modules need no disguise, since look-ups there are seen. */
const computesNames: Partial<Record<Language, RegExp>> = {
  javascript: /[\w$)\].]\[(?!\d*\])|\sin\s|\b(?:Reflect|hasOwn\w*|getOwnProperty\w+|toHaveProperty|eval)\b/,
  python: /\b(?:hasattr|getattr\w*|attrgetter|methodcaller|getmembers|__getattribute__|__dict__|eval)\b/,
};

const nameList = /\b(?:import|export|module\.exports\s*=)\s*\{[^{}]*\}|\{[^{}]*\}\s*=\s*require\b/g;
const inherits = /\bextends\b|\binherits\(|^[ \t]*class \w+\(/m;
const mostNames = 200;

const wordOf = (name: string) => `(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`;
const countOf = (pattern: string, text: string) => text.match(new RegExp(pattern, "g"))?.length ?? 0;

/**
 * Whether the code reaches a name by spelling it, and in no other way that shows. One that it never uses, such as a
 * handler, is found by convention, and one in a string, a key or a subclass may be known to others.
 */
function isPlainHelper(name: string, text: string, language: Language): boolean {
  const word = wordOf(name);
  const code = withoutProse(text, language);
  if (countOf(word, code) !== countOf(word, withoutComments(text, language))) return false;
  if (name.startsWith("_") && countOf(`\\b(?:this|self|cls)\\.${word}`, code) > 0) return !inherits.test(code);
  const body = code.replace(nameList, "");
  const isDeclared = countOf(`\\b(?:function\\*? |class |const |let |var |exports\\.)${word}`, body) > 0;
  const isKey = countOf(`(?<!exports)\\.${word}|${word}\\s*:|[{,]\\s*${word}\\s*[,}]`, body) > 0;
  return language === "javascript" && isDeclared && !isKey && countOf(word, body) > 1;
}

/** Unchanged files are the same on both sides, so either side will do. */
async function namesUsedElsewhere(names: string[], { repository, tree }: Snapshot, versions: Versions[]) {
  const search = ["grep", "-I", "-z", "-o", "-w", "-F", ...names.flatMap((name) => ["-e", name]), tree];
  // Git fails when it finds nothing.
  const found = await storeGit(repository, search).catch(() => "");
  const changed = new Set(versions.map(({ path }) => `${tree}:${path}`));
  return found.split("\n").flatMap((line) => {
    const [file = "", name = ""] = line.split("\0");
    return changed.has(file) ? [] : name;
  });
}

/** Renames the helpers that only one side has. Behaviour is the same, but a test that looks one up no longer finds it. */
export async function withHelpersRenamed(
  versions: Versions[],
  { change, check, language, fixed }: { change: Change; check: FlipCheck; language: Language; fixed: Snapshot },
): Promise<Versions[]> {
  if (!computesNames[language]?.test(withoutComments(check.test.content, language))) return versions;
  const texts = sides.map((side) => versions.map((each) => each[side] ?? "").join("\n"));
  const helpers = [...change.addedNames, ...change.removedNames].slice(0, mostNames).filter((name) => {
    const [own, other] = texts.filter((text) => countOf(wordOf(name), text) > 0);
    return own && !other && isPlainHelper(name, own, language) && !check.publicNames?.includes(name);
  });
  const shared = helpers.length > 0 ? await namesUsedElsewhere(helpers, fixed, versions) : [];
  const names = helpers.filter((name) => !shared.includes(name));
  if (names.length === 0) return versions;
  const rename = (text?: string) => text?.replace(new RegExp(names.map(wordOf).join("|"), "g"), `$&${renameMark}`);
  return versions.map(({ path, buggy, fixed }) => ({ path, buggy: rename(buggy), fixed: rename(fixed) }));
}
