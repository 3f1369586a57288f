import { type CheckKind, checkKinds } from "@crossexamine/core";
import { derived } from "../catalogue.ts";
import { readSteps } from "../shell/read-steps.ts";
import { isLauncher, withoutLauncher } from "./launchers.ts";
import { recogniseCheck, scripts, taskRunners, toolCommands } from "./recognise.ts";
import { readTaskName } from "./task-names.ts";

/** The words by which a text can be seen to speak of a command. */
export const commandWords = derived((all) => ({
  /** The names of checks in prose, such as `clippy`. */
  mentions: new Map(
    all.flatMap(({ commands }) =>
      checkKinds.flatMap((kind) => commands?.mentions?.[kind]?.map((name) => [name, kind] as const) ?? []),
    ),
  ),
  /** The programs that only check formatting. */
  formatters: all.flatMap(({ commands }) => commands?.formatters ?? []),
  /** The programs that can be named in prose before a task, as in "cargo test". The others are ordinary words too. */
  spokenRunners: all.flatMap(({ commands }) => commands?.spokenRunners ?? []),
  /** The programs of tools, such as `go`. */
  programs: [...new Set(toolCommands().flatMap(({ start }) => start.slice(0, 1)))],
  /** The words before the name of a project's own task, such as `npm run`. */
  taskRunners: taskRunners().flatMap(({ programs }) => programs),
  interpreters: scripts().flatMap(({ interpreters }) => interpreters),
  scriptExtensions: scripts().flatMap(({ extensions }) => extensions),
}));

/** Whether the word is the name of a program that an ecosystem knows. */
export function isKnownProgram(word: string): boolean {
  const { programs, taskRunners, interpreters } = commandWords();
  return [programs, taskRunners, interpreters].some((names) => names.includes(word)) || isLauncher(word);
}

/** One check that a text names. */
export interface NamedCheck {
  kind: CheckKind;
  /** The paths and filters in the text that narrow it. */
  targets: string[];
}

function checksOfCommand(argv: string[]): NamedCheck[] {
  const invocation = recogniseCheck(argv);
  // "`ruff format --check` is clean" says nothing of lint.
  if (!invocation || invocation.formatter) return [];
  const written = argv.slice(1).flatMap((word) => (word.startsWith("-") ? word.split("=").slice(1) : word));
  // A folder such as `tests/` may hold the whole suite, but only the project can tell.
  const isFolder = (word: string) => word.endsWith("/") && word !== "./";
  const targets = written.filter((word) => (word !== "." && invocation.subset.includes(word)) || isFolder(word));
  // A compiler both builds and checks types, and is spoken of as doing the first that it names.
  const compiling = invocation.kinds.filter((kind) => kind === "build" || kind === "typecheck");
  return invocation.kinds.filter((kind) => kind !== compiling[1]).map((kind) => ({ kind, targets }));
}

/** A tool's or a task's bare name, which is no command but still names a check. */
function checksOfName(argv: string[]): NamedCheck[] {
  const name = withoutLauncher(argv).join(" ");
  const mentioned = commandWords().mentions.get(name);
  const isTask = /^(?:test|lint|build|type-?check)(?::[\w:-]+)?$/.test(name) && argv.length === 1;
  const kinds = mentioned ? [mentioned] : ((isTask ? readTaskName(name)?.kinds : undefined) ?? []);
  return kinds.map((kind) => ({ kind, targets: [] }));
}

/** Most code in a message is a name or an expression, and needs no parser. */
function mayBeCommand(text: string): boolean {
  const program = /^(?:\w+=\S* )*(?:\S*\/)?(\S*)/.exec(text)?.[1] ?? "";
  const isName = commandWords().mentions.has(program) || /^(?:test|lint|build|type)/.test(program);
  return isName || isKnownProgram(program) || /^(?:cd|env|time|timeout)$/.test(program) || /\.\w+$/.test(program);
}

/** The checks that a command in a message names. It is read just as a command that an agent ran. */
export function checksNamedBy(text: string): NamedCheck[] {
  // In prose a program's name may have capitals, as in "ESLint is quiet".
  const line = text.replace(/^\$ /, "").replace(/^[\w-]+(?= |$)/, (name) => name.toLowerCase());
  if (!mayBeCommand(line)) return [];
  // A message may cut a command short, or put a placeholder in it.
  const commands = readSteps(line)?.map(({ argv }) => argv) ?? [line.split(" ")];
  return commands.flatMap((argv) => {
    // By itself, the name of a script may only be an entry in a list of files.
    if (argv.length === 1 && /\.\w+$/.test(line) && !line.startsWith("./") && !isKnownProgram(line)) return [];
    const checks = checksOfCommand(argv);
    return checks.length > 0 ? checks : checksOfName(argv);
  });
}

/** The command that people mean by a tool's bare name, such as `cargo clippy` for "Clippy". */
export function commandForName(name: string, kind: CheckKind): string[] | undefined {
  const starts = toolCommands().map(({ start }) => start);
  const checks = (start: string[]) => recogniseCheck(start)?.kinds.includes(kind);
  const named = (word: string) => word === name.toLowerCase() || word.startsWith(`${name.toLowerCase()}-`);
  return starts.find((start) => start.some(named) && checks(start));
}
