import { basename } from "node:path";
import { derived, gathered, joined } from "../catalogue.ts";
import { plainLines } from "../output/lines.ts";
import type { Step } from "../shell/step.ts";
import { leadingFlags, readArguments, words } from "./arguments.ts";
import { keepsWorkingTree, readGitCall } from "./git-call.ts";
import { programWords, recogniseCheck, taskCall } from "./recognise.ts";

/** What a step may have done to files. */
export interface Effect {
  /** As written, so relative to the step's folder. */
  writes: string[];
  deletes: string[];
  /** It may also have changed anything else, since nothing is known about the program. */
  unknown: boolean;
  /** Whatever it changed, the code still does the same. */
  onlyFormats?: boolean;
  /** It is a package manager at work, which changes only the files that list dependencies. */
  onlyInstalls?: boolean;
  /** It ended processes, and changed no file. */
  endsProcesses?: boolean;
}

const onlyRead = new Set(
  words(`cd pushd popd pwd ls tree cat bat head tail less more nl wc grep egrep fgrep rg ag fd echo printf true false : test [
    export set unset read local exit return wait sleep date which type whoami id uname hostname env printenv file stat du df
    diff cmp comm cut tr uniq sort column jq basename dirname realpath readlink seq ps pgrep lsof xxd od hexdump strings
    md5sum sha1sum sha256sum shasum cloc tokei mkdir mktemp uuidgen curl sed awk find tac rev paste fold netstat ss
  nproc uptime free sw_vers dig nslookup ping disown jobs break continue`),
);
const endsProcesses = new Set(words("kill pkill killall"));

/** Arguments with which a reading program writes after all. */
const writingArguments = new Map([
  ["sed", /^(-[a-zA-Z]*i|--in-place)/],
  ["awk", /^-i$|>|system\(/],
  ["sort", /^(-o|--output)/],
  ["find", /^-(delete|exec|execdir|ok|fprint)/],
  ["fd", /^(-[xX]|--exec)/],
  ["curl", /^(-[a-zA-Z]*[oO]|--output|--remote-name)/],
]);

const readingSubcommands = derived(
  (all) =>
    new Map([
      ["gh", /^(?!(pr|repo|run|release) (checkout|merge|clone|sync|download))/],
      ["command", /^-v\b/],
      ["docker", /^(?:compose )?(?:ps|logs|images|inspect|version|info)\b/],
      ["bash", /^-n /],
      ["sh", /^-n /],
      ...all.flatMap(({ commands }) => Object.entries(commands?.onlyRead ?? {})),
    ]),
);

function onlyReads(argv: string[]): boolean {
  const [path = "", ...args] = argv;
  const program = basename(path);
  if (program === "" || (args.length === 1 && /^--(version|help)$/.test(args[0] ?? ""))) return true;
  if (endsProcesses.has(program)) return true;
  if (program === "xargs") return onlyReads(leadingFlags(args, words("-n -I -P -L -d")).rest);
  if (onlyRead.has(program))
    return !args.some((arg, at) => writingArguments.get(program)?.test(arg) && args[at + 1] !== "/dev/null");
  if (readingSubcommands().get(program)?.test(args.join(" "))) return true;
  const git = readGitCall(argv);
  return git ? keepsWorkingTree(git) : recogniseCheck(argv)?.rewrites === false;
}

function namedFiles(argv: string[]): Pick<Effect, "writes" | "deletes"> | undefined {
  const git = readGitCall(argv);
  if (git?.args.includes("--cached")) return undefined;
  const program = git?.subcommand ?? basename(argv[0] ?? "");
  const { operands } = readArguments(git?.args ?? argv.slice(1));
  if (program === "rm" || program === "rmdir" || program === "unlink") return { writes: [], deletes: operands };
  if (program === "mv") return { writes: operands.slice(-1), deletes: operands.slice(0, -1) };
  if (program === "cp" || program === "ln") return { writes: operands.slice(-1), deletes: [] };
  if (program === "touch" || program === "tee") return { writes: operands, deletes: [] };
  return undefined;
}

const formatting = joined(({ commands }) => commands?.onlyFormats);
const rewroteNothing = joined(({ output }) => output?.rewroteNothing);

function onlyFormats(argv: string[], output: string): boolean {
  const program = programWords(argv);
  const tasks = taskCall(program)?.call.names ?? [];
  if (tasks.length === 1 && /^(?:format|fmt)(?::(?:fix|write))?$/.test(tasks[0] ?? "")) return true;
  if (formatting().test(program.join(" "))) return true;
  const isFixer = recogniseCheck(argv)?.kinds.join() === "lint";
  return isFixer && plainLines(output).some((line) => rewroteNothing().test(line));
}

const managers = gathered(({ manifests }) => manifests?.managers);

const installs = ([program = "", ...args]: string[]) =>
  managers().some(({ name, readUse }) => name === basename(program) && readUse(args)?.form === "install");

/** Git says so when a pull had nothing to bring. */
const pulledNothing = (argv: string[], output: string) =>
  readGitCall(argv)?.subcommand === "pull" &&
  /^(?:Already up.to.date|Current branch \S+ is up to date)\.$/m.test(output) &&
  !/^(?:Updating \w+\.\.|Successfully rebased|Merge made)/m.test(output);

/** What a step may have done to files. `output` is what its command line printed, where that is known. */
export function effectOf({ argv, redirectsTo }: Step, output = ""): Effect {
  const named = namedFiles(argv);
  const unknown = !named && !onlyReads(argv) && !pulledNothing(argv, output);
  return {
    writes: [...redirectsTo, ...(named?.writes ?? [])].filter((path) => !path.startsWith("/dev/")),
    deletes: named?.deletes ?? [],
    unknown,
    ...(unknown && onlyFormats(argv, output) && { onlyFormats: true }),
    ...(unknown && installs(argv) && { onlyInstalls: true }),
    ...(endsProcesses.has(basename(argv[0] ?? "")) && { endsProcesses: true }),
  };
}
