import { withoutLauncher } from "@crossexamine/ecosystems";
import { isFileName, isInLocalFolder } from "../known/files.ts";
import { checkedRunnerOf } from "../known/manifests.ts";
import { interpreters, knownWords } from "../known/words.ts";
import { nameOf } from "../project/paths.ts";
import { wordSet } from "../text.ts";
import { mayBeFileName, pathIn } from "./path-shape.ts";

export interface PathArgument {
  subject: string;
  path: string;
  /** The program may as well make it as read it. */
  uncertain: boolean;
}

const readers = knownWords(({ programs }) => programs?.readers);
const inputFlags = wordSet("-r --requirement -f --file -c --config --manifest-path --project -p");
const outputFlag = /^(?:-o|--?out\w*(?:-\w+)?|--?\w*(?:report|profile|dest|log|junit|cov)[\w-]*)$/;
const withInputFlags = knownWords(({ programs }) => programs?.withInputFlags);

function argument(subject: string, uncertain: boolean): PathArgument[] {
  const path = pathIn(subject.replace(/\/\.\.\.$/, "/")) ?? (uncertain && mayBeFileName(subject) ? subject : undefined);
  return path === undefined ? [] : [{ subject, path, uncertain }];
}

/** The files and folders that a command needs. */
export function pathArgumentsOf(command: readonly string[]): PathArgument[] {
  const [written = ""] = command;
  // A tool may be started from the folder that it was installed into.
  if (isInLocalFolder(written) && written.includes("/") && readers().has(nameOf(written)))
    return pathArgumentsOf([nameOf(written), ...command.slice(1)]);
  // A program without an extension has usually been compiled.
  if (written.includes("/"))
    return argument(written, !isFileName(written) && !/^(?:\.\/)?(?:scripts?|bin)\//.test(written));
  const launched = withoutLauncher(command);
  const isDirect = checkedRunnerOf(launched[0] ?? "")?.inventory.programs && readers().has(launched[1] ?? "");
  const [program = "", ...args] = isDirect ? launched.slice(1) : launched;
  // Without its launcher, the script that a command runs stands in the program's place.
  // A bare name at the very start is looked up on the PATH.
  if (isFileName(program))
    return argument(command.find((word) => word.endsWith(program)) ?? program, written === program);
  if (program === "cd") return args.slice(0, 1).flatMap((folder) => argument(folder.replace(/\/?$/, "/"), false));
  if (program === "cp")
    return args
      .filter((arg) => !arg.startsWith("-"))
      .slice(0, 1)
      .flatMap((arg) => argument(arg, false));

  const runsFirst = interpreters().has(program);
  const script = args.find((arg) => !arg.startsWith("-") && arg !== "run");
  return args.flatMap((arg, index) => {
    const flag = args[index - 1] ?? "";
    const [, option = "", value = ""] = /^(--[\w-]+)=(.+)/.exec(arg) ?? [];
    if (inputFlags.has(option)) return argument(value, true);
    if (arg.startsWith("-") || outputFlag.test(flag)) return [];
    if (runsFirst && arg === script) return argument(arg, false);
    if (withInputFlags().has(program) && inputFlags.has(flag)) return isFileName(arg) ? argument(arg, false) : [];
    // Test runners take a bare name as a filter.
    return argument(arg, !readers().has(program) || !arg.includes("/"));
  });
}
