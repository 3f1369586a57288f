import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import picomatch from "picomatch";
import type { ReachCall, Selection } from "../contract/reach.ts";

/** The flags of a tool that a word may follow. */
export interface Flags {
  /** The word is the flag's value. */
  valued: readonly string[];
  /** The word is an operand. */
  bare: readonly string[];
}

/** Undefined if a word follows a flag that is not known, since it could be that flag's value or an operand. */
export function splitArguments(args: readonly string[], { valued, bare }: Flags) {
  const [flags, operands]: [string[], string[]] = [[], []];
  for (const [at, arg] of args.entries()) {
    const previous = args[at - 1] ?? "";
    if (arg === "--") return undefined;
    if (arg.startsWith("-") || valued.includes(previous)) flags.push(arg);
    else if (!/^-[^=]*$/.test(previous) || bare.includes(previous) || previous.startsWith("--no-")) operands.push(arg);
    else return undefined;
  }
  return { flags, operands };
}

export const isPattern = (word: string): boolean => /[*?{!]/.test(word);

/** The files that a pattern stands for. To a shell `**` is `*`, and it hands on a pattern that matches nothing. */
function expanded(pattern: string, { paths, globs }: ReachCall): string[] {
  const isMatch = picomatch(posix.normalize(pattern), { noglobstar: true });
  const byShell = globs.includes(pattern)
    ? paths.filter((path) => isMatch(path.split("/", posix.normalize(pattern).split("/").length).join("/")))
    : [];
  const byTool = picomatch(posix.normalize(pattern), { dot: true });
  return byShell.length > 0 ? byShell : paths.filter((path) => byTool(path));
}

/** The files that operands name, or all without one. Undefined if that depends on more than the project's paths. */
export function filesGiven(operands: readonly string[], call: ReachCall): string[] | undefined {
  // Only some shells expand braces.
  const isUnclear = (word: string) => /^[/!]|^\.\./.test(word) || (word.includes("{") && call.globs.includes(word));
  if (operands.some(isUnclear)) return undefined;
  const given = (operands.length > 0 ? operands : ["."]).map((word) =>
    isPattern(word) ? expanded(word, call) : call.paths.filter((path) => isWithin(path, word)),
  );
  // What is not in the snapshot is built or installed, and the changes may reach it in ways that cannot be seen.
  return given.some((files) => files.length === 0) ? undefined : [...new Set(given.flat())];
}

/** The selection of a tool that takes the files to look at as operands. `more` are the flags that it needs for that. */
export function selectFiles(call: ReachCall, known: Flags, reads: RegExp, more: string[] = []): Selection | undefined {
  const split = splitArguments(call.args, known);
  const all = split && filesGiven(split.operands, call)?.filter((path) => reads.test(path));
  if (!split || !all) return undefined;
  const args = [...split.flags, ...more.filter((flag) => !split.flags.some((own) => own.startsWith(flag)))];
  return { all, picked: all.filter((path) => call.reached.has(path)), unit: "files", args, takesPaths: true };
}
