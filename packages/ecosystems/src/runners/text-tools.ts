import { basename, join } from "node:path";
import { readSteps } from "../shell/read-steps.ts";

/** Programs that look at a file's text, and never run it. */
const textTool = /^(?:cat|tac|head|tail|[ef]?grep|rg|sed|[gm]?awk|cut|sort|uniq|wc|nl|od|xxd|strings|diff|cmp|\w+sum)$/;

/** The words that a command gives to such a program, as paths from the folder that `cwd` is relative to. */
export function filesReadBy(argv: string[], cwd: string): string[] {
  const [program = "", flag, line = ""] = argv;
  const isShell = /^(?:ba|da|z)?sh$/.test(basename(program)) && flag === "-c";
  const commands = isShell ? (readSteps(line) ?? []).map((step) => step.argv) : [argv];
  return commands.flatMap(([name = "", ...words]) =>
    textTool.test(basename(name)) ? words.map((word) => join(cwd, word)) : [],
  );
}
