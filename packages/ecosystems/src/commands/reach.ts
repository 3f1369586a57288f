import { posix } from "node:path";
import { ecosystems, gathered } from "../catalogue.ts";
import { ecosystemOf, isTestPath } from "../files/kinds.ts";
import { splitEchoes } from "../output/endings.ts";
import { readSteps } from "../shell/read-steps.ts";
import { programWords, recogniseCheck, toolCall } from "./recognise.ts";

/** Whether a command calls a known tool itself, and not through a task or a script. */
export const isToolCall = (argv: string[]): boolean => {
  const call = toolCall(programWords(argv));
  return call?.tool.recognise(call.args, call.command) !== undefined;
};

/** The commands behind a task, as far as its output shows them; or else the command itself. */
export function commandsShown(argv: string[], output: string): string[][] {
  if (isToolCall(argv)) return [argv];
  const steps = splitEchoes(output).scripts.flatMap((script) => readSteps(script) ?? []);
  return steps.length > 0 ? steps.map((step) => step.argv) : [argv];
}

const proseReaders = gathered(({ commands }) => commands?.readProse);

/** Whether a linter or a task, which printed `output`, may have looked at prose. */
export const mayLintProse = (argv: string[], output: string): boolean =>
  commandsShown(argv, output).some((command) => {
    const tool = toolCall(programWords(command));
    return !tool || proseReaders().includes(tool.command);
  });

/** Whether the file is a test in another language than that of the command's program, which therefore never reads it. */
export function isForeignTest(path: string, argv: string[]): boolean {
  const tool = toolCall(programWords(argv))?.tool;
  const owner = tool && ecosystems().find(({ commands }) => commands?.tools?.includes(tool));
  const language = ecosystemOf(path);
  const isTest = isTestPath(posix.basename(path));
  return isTest && owner?.source !== undefined && language !== undefined && language !== owner;
}

/** The command without the paths and filters that narrow it. Undefined where that is no whole check by a known tool. */
export function widened(argv: string[]): string[] | undefined {
  const subsetOf = (words: string[]) => recogniseCheck(words)?.subset;
  const narrows = (word: string, subset: string[] = []) =>
    subset.some((part) => word === part || word.endsWith(`=${part}`));
  const subset = subsetOf(argv);
  // A filter whose value is blank stands for itself, which tells it from a flag that only precedes a path.
  const blanked = argv.map((word) => (narrows(word, subset) ? "" : word));
  const filters = subsetOf(blanked);
  const whole = blanked.filter((word) => word !== "" && !narrows(word, filters));
  return subsetOf(whole)?.length === 0 && isToolCall(whole) ? whole : undefined;
}
