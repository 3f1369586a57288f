import { escapeRegExp } from "@crossexamine/core/internal";
import { runGit } from "@crossexamine/verifier/internal";
import { machineWrittenFiles } from "../known/files.ts";
import { batched } from "./batch.ts";
import type { Project, SourceLine } from "./project.ts";

/** Prose only repeats what the instructions say, so it is no evidence. */
const prose = ["*.md", "*.mdc", "*.mdx", "*.rst", "*.cursorrules", "*.windsurfrules", "*.clinerules"];

function parseMatches(output: string): SourceLine[] {
  return output.split("\n").flatMap((line) => {
    const end = line.indexOf("\0");
    return end === -1 ? [] : [{ file: line.slice(0, end), text: line.slice(end + 1) }];
  });
}

export function searchIn(root: string, managed: boolean, signal?: AbortSignal): Project["search"] {
  return batched(async (words) => {
    const where = managed ? ["--untracked"] : ["--no-index", "--exclude-standard"];
    const paths = ["--", ".", ...[...prose, ...machineWrittenFiles()].map((pattern) => `:!${pattern}`)];
    const grep = (syntax: string) => {
      const args = ["grep", ...where, "-I", "-i", "-z", "--no-line-number", "--no-column", syntax];
      return runGit([...args, "-e", words.map(escapeRegExp).join("|"), ...paths], { cwd: root, signal });
    };
    // Git reports "no match" as a failure without a message.
    const worked = ({ ok, stderr }: { ok: boolean; stderr: string }) => ok || stderr.endsWith("ended: exited");
    // Perl syntax is many times faster, but git can be built without it.
    let result = await grep("--perl-regexp");
    if (!worked(result)) result = await grep("--extended-regexp");
    if (!worked(result)) return () => undefined;
    const lines = parseMatches(result.stdout);
    return (word) => {
      const pattern = new RegExp(escapeRegExp(word), "i");
      return lines.filter(({ text }) => pattern.test(text));
    };
  });
}

export const isCommentLine = (text: string): boolean => /^\s*(?:\/\/|#|\/?\*|<!--|-- )/.test(text);
