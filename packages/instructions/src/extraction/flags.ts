import { withoutLauncher } from "@crossexamine/ecosystems";
import { interpreters } from "../known/words.ts";

/** A flag of one word is also a word of the code, so its absence cannot be seen. */
const flagOfWords = /(?<![\w-])--[a-z][a-z\d]{0,30}(?:-[a-z\d]{1,30}){1,6}(?![\w*-])/g;

/** The long flags of a command, each with the words that may name its program. A flag that stands alone has none. */
export function flagsIn(line: string): { subject: string; command: string[] }[] {
  if (!line.includes("--")) return [];
  const [code = ""] = line.split(/(?:^|\s)#/, 1);
  return code.split(/[|;&]/).flatMap((part) => {
    const words = part.trim().replace(/^\$ /, "").split(/\s+/);
    const [program = "", script = ""] = withoutLauncher(words);
    const command = program.startsWith("-") ? [] : interpreters().has(program) ? [program, script] : [program];
    return (part.match(flagOfWords) ?? []).map((subject) => ({ subject, command }));
  });
}
