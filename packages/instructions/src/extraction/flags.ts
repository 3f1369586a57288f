import { withoutLauncher } from "@crossexamine/ecosystems";
import { interpreters } from "../known/words.ts";

const longFlag = /(?<![\w-])--[a-z][a-z\d]{0,30}(?:-[a-z\d]{1,30}){0,6}(?![\w*-])/g;
const subcommand = /^[a-z]{3,30}(?:-[a-z\d]{1,30}){0,4}$/;

/**
 * The long flags and the subcommand of a command, each with the words that may name its program. A flag that stands alone
 * has none, and needs two words.
 */
export function flagsIn(line: string): { subject: string; command: string[] }[] {
  const [code = ""] = line.split(/(?:^|\s)#/, 1);
  return code.split(/[|;&]/).flatMap((part) => {
    const words = part.trim().replace(/^\$ /, "").split(/\s+/);
    if (!part.includes("--") && !words.slice(1).some((word) => subcommand.test(word))) return [];
    const [program = "", ...args] = withoutLauncher(words);
    const command = program.startsWith("-") ? [] : [program, ...(interpreters().has(program) ? args.splice(0, 1) : [])];
    const flags = (part.match(longFlag) ?? []).filter((flag) => command.length > 0 || flag.includes("-", 2));
    const first = command.length > 0 ? (args[0]?.match(subcommand) ?? []) : [];
    return [...first, ...flags].map((subject) => ({ subject, command }));
  });
}
