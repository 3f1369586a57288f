import { posix } from "node:path";
import type { CommandCheck, CommandKind } from "@crossexamine/core";
import { runsCode } from "@crossexamine/core/internal";
import type { CheckTool, SharedCall } from "../contract/checks.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { quote } from "../shell/quote.ts";

export interface Place {
  cwd: string;
  env: Record<string, string>;
}

/** A command. It has `argv` if it needs no shell. */
export interface Run extends Place {
  script: string;
  argv?: string[];
}

/** One program that a command starts in the end, behind every task and launcher. */
export interface Use {
  /** The tool's words, such as `go test`, or else the program. */
  name: string;
  args: string[];
  cwd: string;
  /** What it checks, and then what else its success shows. Empty if that is not known. */
  kinds: CommandKind[];
  /** The paths and filters that narrow it. */
  subset: string[];
  ecosystem?: Ecosystem;
  tool?: CheckTool;
}

/**
 * What a part of a script is for.
 * - `check`: it fails if the project is at fault.
 * - `generator`: it writes files from others.
 * - `comparison`: it fails if files differ from the commit's.
 * - `own`: a script or task of the project whose name does not say.
 * - `unknown`: another program.
 * - `chore`: it only moves files about.
 * - `advisory`: a check whose failure is ignored.
 * - `refused`: it is never run.
 */
export type Role = "check" | "generator" | "comparison" | "own" | "unknown" | "chore" | "advisory" | "refused";

/** The smallest piece of a script that can be run by itself. */
export interface Part {
  role: Role;
  kind: CommandKind;
  /** The command as the project writes it. */
  label: string;
  run: Run;
  uses: Use[];
  /** The programs that it starts. */
  programs: { name: string; cwd: string }[];
  definedBy: string[];
  /** For a refused part. */
  why?: string;
  /** It starts something that later tests may need. */
  startsService?: boolean;
  /** It writes files that a later part may need. */
  produces?: boolean;
  rewrites?: boolean;
  /** Its command differs from the project's, so the task that holds it cannot be called instead. */
  isAdjusted?: boolean;
  /** The project's command rewrites files, whether or not this one does. */
  mends?: boolean;
  /** It uses values that only its task runner or its CI has. */
  unresolved?: string;
  /** Its text asks whether it runs in CI, perhaps to skip itself. */
  asksForCi?: boolean;
  fix?: string;
  through?: SharedCall;
  /** It is one of several that are started side by side, so none of them prepares another. */
  isPeer?: boolean;
  /** For a comparison, and for the check that is made of it. */
  compares?: { paths: string[]; flags: string[]; seesNewFiles: boolean };
  /** What CI runs before it. */
  preparation?: Part[];
}

/** A script that some file of the project gives. */
export interface Declared extends Place {
  script: string;
  /** A name for it, where the script is too long to be one. */
  title?: string;
  /** Why it is not run, if the file itself shows that. */
  why?: string;
  isAdvisory?: boolean;
  /** Why tests cannot be run here, although linters can. */
  whyNoTests?: string;
}

/** Scripts that run one after another in one working tree, as the steps of a job do. */
export interface Job {
  foundIn: CommandCheck["foundIn"];
  declaredIn: string;
  steps: Declared[];
  /** Which changed files start it. Default: any. */
  when?: (path: string) => boolean;
  /** It is given the paths of those files. */
  takesFiles?: boolean;
  /** It is the language's usual command for this kind, which the project itself does not name. */
  usual?: { ecosystem: Ecosystem; kind: CommandKind };
}

/** A check with where it comes from. */
export interface Found extends Part, Pick<Job, "foundIn" | "when" | "takesFiles" | "usual"> {
  declaredIn: string[];
}

export const lineOf = (argv: readonly string[]): string => argv.map(quote).join(" ");
export const runOf = (argv: string[], { cwd, env }: Place): Run => ({ cwd, env, argv, script: lineOf(argv) });

/** A path from the root, without a closing slash. */
export const pathFrom = (folder: string, path: string): string => posix.join(folder, path).replace(/(?<=.)\/$/, "");

export function partOf(role: Role, run: Run, details: Partial<Part> = {}): Part {
  return { role, kind: "other", label: run.script, run, uses: [], programs: [], definedBy: [], ...details };
}

export const refusal = (run: Run, why: string, details: Partial<Part> = {}): Part =>
  partOf("refused", run, { why, ...details });

/** What a part inherits from those that it is made of. */
export const madeOf = (parts: readonly Part[]) => ({
  programs: parts.flatMap(({ programs }) => programs),
  definedBy: [...new Set(parts.flatMap(({ definedBy }) => definedBy))],
  asksForCi: parts.some(({ asksForCi }) => asksForCi),
  unresolved: parts.find(({ unresolved }) => unresolved)?.unresolved,
});

/** A run as one command of a script that starts at `from`. */
export function scriptAt({ script, argv, cwd, env }: Run, from: Place): string {
  const variables = Object.entries(env).filter(([name, value]) => from.env[name] !== value);
  const setting = [
    ...(cwd === from.cwd ? [] : [`cd ${quote(posix.relative(`/${from.cwd}`, `/${cwd}`))}`]),
    ...variables.map(([name, value]) => `export ${name}=${quote(value)}`),
  ];
  if (argv && setting.length === 0) return script;
  return `(${[...setting, script].join(" && ")}${argv ? "" : "\n"})`;
}

/** The runs one after another, at the place of the last. The first failure ends them. */
export function inSequence(before: readonly Run[], last: Run): Run {
  if (before.length === 0) return last;
  return { cwd: last.cwd, env: last.env, script: [...before, last].map((run) => scriptAt(run, last)).join(" && ") };
}

/** The use of a program of which nothing more is known. */
export const useOf = ([name = "", ...args]: string[], cwd: string): Use => ({ name, args, cwd, kinds: [], subset: [] });

/** A command that runs tests among other checks can be flaky, and must not pass for one that only reads the code. */
export const kindOfWhole = (kind: CommandKind, checks: readonly Part[]): CommandKind =>
  !runsCode({ kind }) && checks.some((each) => each.kind === "test") ? "other" : kind;
