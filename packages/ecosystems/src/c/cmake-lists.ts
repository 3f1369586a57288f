import { posix } from "node:path";
import type { ProjectFiles } from "../contract/project.ts";
import { matching } from "../files/project.ts";

/** One command of a CMake file, such as `add_test(NAME adds COMMAND adder)`. */
export interface CMakeCall {
  /** In lower case. */
  name: string;
  /** Without their quotes. Variables are not expanded. */
  args: string[];
}

const token = /#\[\[[\s\S]{0,20000}?\]\]|#.*|"(?:[^"\\]|\\[\s\S]){0,20000}"|[()]|[^\s()"#]+/g;

export function readCalls(text: string): CMakeCall[] {
  const calls: CMakeCall[] = [];
  let depth = 0;
  for (const [word] of text.matchAll(token)) {
    if (word === "(") depth++;
    else if (word === ")") depth = Math.max(0, depth - 1);
    else if (word.startsWith("#")) continue;
    else if (depth === 0) calls.push({ name: word.toLowerCase(), args: [] });
    else calls.at(-1)?.args.push(word.replace(/^"([\s\S]*)"$/, "$1"));
  }
  return calls;
}

/** The commands of all the CMake files below a folder, each with the path of its file. */
export async function callsBelow(project: ProjectFiles, folder: string): Promise<(CMakeCall & { path: string })[]> {
  const paths = matching(project, /(?:^|\/)CMakeLists\.txt$|\.cmake$/).filter(
    (path) => !posix.relative(`/${folder}`, `/${path}`).startsWith("../"),
  );
  const read = async (path: string) => readCalls((await project.read(path)) ?? "").map((call) => ({ ...call, path }));
  return (await Promise.all(paths.map(read))).flat();
}
