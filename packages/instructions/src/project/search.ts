import { escapeRegExp } from "@crossexamine/core/internal";
import type { Snapshot } from "@crossexamine/verifier";
import { runGit, storeGit } from "@crossexamine/verifier/internal";
import { machineWrittenFiles } from "../known/files.ts";
import { wordSet } from "../text.ts";
import { batched } from "./batch.ts";
import type { Project, SourceLine } from "./project.ts";

/** Prose only repeats what the instructions say, so it is no evidence. */
const prose = wordSet(`*.md *.MD *.mdc *.mdx *.rst *.adoc *.cursorrules *.windsurfrules *.clinerules *.goosehints
  *LICENSE *LICENSE.txt *CHANGELOG *CHANGELOG.txt`);

/** Runs `git grep` with these flags on these paths. Undefined if it failed. */
type Grep = (flags: string[], paths: string[]) => Promise<string | undefined>;

export const grepInFolder =
  (root: string, managed: boolean, signal?: AbortSignal): Grep =>
  async (flags, paths) => {
    const where = managed ? ["--untracked"] : ["--no-index", "--exclude-standard"];
    const { ok, stdout, stderr } = await runGit(["grep", ...where, ...flags, ...paths], { cwd: root, signal });
    // Git reports "no match" as a failure without a message.
    return ok || stderr.endsWith("ended: exited") ? stdout : undefined;
  };

/** "No match" counts as a failure here, which only means that nothing is known of the earlier state's names. */
export const grepInSnapshot =
  ({ repository, tree }: Snapshot): Grep =>
  (flags, paths) =>
    storeGit(repository, ["grep", ...flags, tree, ...paths]).then(
      (output) => output.replaceAll(`${tree}:`, ""),
      (error) => (String(error).includes("ended: exited") ? "" : undefined),
    );

async function linesWith(grep: Grep, words: string[], manner: string): Promise<SourceLine[] | undefined> {
  const flags = ["-I", "-z", "--no-line-number", "--no-column", manner, "-e", words.map(escapeRegExp).join("|")];
  const paths = ["--", ".", ...[...prose, ...machineWrittenFiles()].map((pattern) => `:!${pattern}`)];
  // Perl syntax is many times faster, but git can be built without it.
  const output =
    (await grep(["--perl-regexp", ...flags], paths)) ?? (await grep(["--extended-regexp", ...flags], paths));
  return output?.split("\n").flatMap((line) => {
    const end = line.indexOf("\0");
    return end === -1 ? [] : [{ file: line.slice(0, end), text: line.slice(end + 1) }];
  });
}

export const searchWith = (grep: Grep): Project["search"] =>
  batched(async (words) => {
    const lines = await linesWith(grep, words, "--ignore-case");
    return (word) => {
      const pattern = new RegExp(escapeRegExp(word), "i");
      return lines?.filter(({ text }) => pattern.test(text));
    };
  });

/** Longer names come first, since the first choice that matches decides. */
const longestFirst = (names: readonly string[]) => names.toSorted((a, b) => b.length - a.length);

/** Matches each place where one of the names stands as a whole. */
export const anyName = (names: readonly string[]): RegExp =>
  new RegExp(String.raw`\b(?:${longestFirst(names).map(escapeRegExp).join("|")})\b`, "g");

/** Git cannot compile a much longer expression. */
const namesPerSearch = 1000;

export const nameSearchWith = (grep: Grep): Project["linesNaming"] =>
  batched(async (names) => {
    const found = new Map<string, SourceLine[]>();
    for (let start = 0; start < names.length; start += namesPerSearch) {
      const some = longestFirst(names.slice(start, start + namesPerSearch));
      const [lines, pattern] = [await linesWith(grep, some, "--word-regexp"), anyName(some)];
      if (!lines) continue;
      for (const name of some) found.set(name, []);
      for (const line of lines) for (const name of new Set(line.text.match(pattern))) found.get(name)?.push(line);
    }
    return (name) => found.get(name);
  });

export const isCommentLine = (text: string): boolean =>
  /^\s*(?:\/\/|#(?![\w[])|\/\*|\*(?![\w(*])|<!--|-- |REM )/.test(text);
