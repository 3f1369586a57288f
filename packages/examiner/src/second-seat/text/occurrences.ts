import { isGenerated, isInstalledPackage, loadParser, type SkimmedFile, skimFile } from "@crossexamine/ecosystems";
import { filesHolding, readSnapshotFile, type Snapshot, secretFilesOf } from "@crossexamine/verifier";
import { wholeWord } from "../words/skeleton.ts";

/** One line that holds a name as a whole word. */
export interface Occurrence {
  path: string;
  line: number;
  text: string;
  /** The line is in a secret file, so no evidence may quote it. */
  isSecret?: boolean;
  /** `other` is settings, data, or a language that is not known. `unreadable` is code whose grammar did not load. */
  within: "code" | "string" | "comment" | "other" | "unreadable";
  /** The line gives the name its meaning, for the whole file or for a part of it. */
  declares?: "file" | "inner";
  /** The line belongs to an import, which may be that of a `module` with this very name. */
  imports?: "module" | "other";
  /** The file's lines. */
  lines: string[];
  /** The text of each of the file's imports. */
  importsOfFile: string[];
}

const mostFiles = 300;
const longestLine = 1_000;

/** Nobody is expected to edit these for a rename: prose, records of the past, and what tools or others wrote. */
const exemptFile = [
  /\.(?:mdx?|rst|adoc|txt|log|lock|sum|snap|map|patch|diff|svg)$|[.-](?:min|gen|generated|pb|lock)\.\w+$/,
  /(?:^|\/)(?:CHANGE|NEWS|HISTORY|README|LICEN[CS]E)[A-Z_-]*(?:\.\w+)?$/,
  /(?:^|\/)(?:docs?|\.changeset|vendor|third[_-]party|dist|build|_*generated_*|migrations?|_*(?:fixtures|snapshots)_*|testdata)\//,
];
const generated = /@generated|do not (?:edit|modify)|auto-?generated/i;

export const isExempt = (path: string, content = ""): boolean =>
  isGenerated(path) ||
  isInstalledPackage(path) ||
  exemptFile.some((pattern) => pattern.test(path)) ||
  content.includes("\0") ||
  generated.test(content.slice(0, 500));

/** The usual marks of a comment. They also serve in settings, markup and languages that are not known. */
const commentBefore = /^\s*(?:\*|#(?![[!\w])|--\s|<!--)|(?:^|\s)(?:\/\/|\/\*|# )/;

/** `file` is what could be read of the content. */
function occurrencesIn(path: string, content: string, name: string, file?: SkimmedFile | "unreadable"): Occurrence[] {
  const pattern = wholeWord(name);
  const lines = content.split("\n");
  const skimmed = file === "unreadable" ? undefined : file;
  const [uncommented, code] = [skimmed?.uncommented.split("\n"), skimmed?.code.split("\n")];
  const imports = skimmed?.imports ?? [];
  const importsOfFile = imports.map(({ lines: [first, last] }) => lines.slice(first - 1, last).join("\n"));

  function placeOf(index: number, before: string): Occurrence["within"] {
    if (commentBefore.test(before)) return "comment";
    if (!uncommented || !code) return file === "unreadable" ? file : "other";
    if (pattern.test(code[index] ?? "")) return "code";
    return pattern.test(uncommented[index] ?? "") ? "string" : "comment";
  }

  function importOn(line: number): Occurrence["imports"] {
    const here = imports.filter(({ lines: [first, last] }) => first <= line && line <= last);
    if (here.length === 0) return undefined;
    return here.some(({ module }) => module === name) ? "module" : "other";
  }

  return lines.flatMap((text, index) => {
    const at = text.length > longestLine ? -1 : text.search(pattern);
    if (at === -1) return [];
    const line = index + 1;
    const [within, imports] = [placeOf(index, text.slice(0, at)), importOn(line)];
    const declares = within === "code" && !imports ? skimmed?.declares(name, line) : undefined;
    return { path, line, text: text.trim(), within, declares, imports, lines, importsOfFile };
  });
}

/** Every line outside comments and exempt files that holds the name. Undefined if too many files do. */
export async function findOccurrences(snapshot: Snapshot, name: string): Promise<Occurrence[] | undefined> {
  const paths = (await filesHolding(snapshot, name)).filter((path) => !isExempt(path));
  if (paths.length > mostFiles) return undefined;
  const parse = await loadParser(paths);
  const found: Occurrence[] = [];
  for (const path of paths) {
    const content = (await readSnapshotFile(snapshot, path)) ?? "";
    if (!isExempt(path, content))
      found.push(...occurrencesIn(path, content, name, await skimFile(path, content, parse)));
  }
  const secret = found.length > 0 ? await secretFilesOf(snapshot) : undefined;
  return found
    .filter(({ within }) => within !== "comment")
    .map((each) => ({ ...each, isSecret: secret?.has(each.path) }));
}
