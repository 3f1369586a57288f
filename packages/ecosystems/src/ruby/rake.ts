import { posix } from "node:path";
import { readArguments, valuesOf, words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskFiles, TaskRunner } from "../contract/tasks.ts";
import { pathsBelow, readText } from "../files/project.ts";
import { bundled } from "./gems.ts";
import { readRakefile } from "./rakefile.ts";

export const rakefiles = ["Rakefile", "rakefile", "Rakefile.rb"];

export const rakeCall = (project: ProjectFiles, folder: string): Promise<string[]> =>
  bundled(project, folder, /^(?:rake|rails|railties)$/, "rake");

export async function readRakefileIn(project: ProjectFiles, folder: string) {
  const text = await readText(project, folder, ...rakefiles);
  if (text === undefined) return undefined;
  const call = await rakeCall(project, folder);
  const { tasks, doesMore } = readRakefile(text, (program) => [...call.slice(0, -1), program].join(" "));
  const hasMoreFiles = pathsBelow(project, folder).some((path) => path.startsWith("rakelib/"));
  return { call, tasks, names: new Set(tasks.keys()), doesMore: doesMore || hasMoreFiles };
}

/** Only the tasks whose commands do all that Rake would. The others are known by their names, and run through Rake. */
async function tasksIn(project: ProjectFiles, folder: string) {
  const file = await readRakefileIn(project, folder);
  if (!file) return undefined;
  const tasks = new Map<string, Task>();
  for (const [name, { needs, commands }] of file.tasks) {
    // Other code may add to any task. It is common for it to add the tests, and to set up what a command needs.
    const mayDiffer = file.doesMore && (commands?.length !== 0 || !needs.some((each) => /^(?:test|spec)$/.test(each)));
    if (!commands || mayDiffer) continue;
    // As commands, and not as `before`, they keep the launcher that this project needs.
    const first = needs.map((each) => [...file.call, each].join(" "));
    tasks.set(name, { before: [], commands: [...first, ...commands], after: [] });
  }
  return tasks;
}

const files: TaskFiles = {
  call: ["rake"],
  callIn: rakeCall,
  names: rakefiles,
  looksIn: "nearest",
  tasksIn,
  inventory: {
    noun: "task",
    includes: ["*.rake"],
    async namesIn(project, path) {
      const file = await readRakefileIn(project, posix.dirname(path));
      const names = file?.names ?? new Set<string>();
      // A library's task comes with others below it, such as `rubocop:autocorrect`.
      const isBelowOne = (name: string) =>
        /^(?:rubocop|test|release):/.test(name) && names.has(name.split(":")[0] ?? "");
      return { names, mayHave: (name) => file?.doesMore !== false || isBelowOne(name) };
    },
    definedOn(line) {
      const [[name, task] = []] = readRakefile(line, String).tasks;
      return name === undefined ? undefined : { name, body: task?.needs.join(" ") || undefined };
    },
  },
};

const loadingFlags = words("-f --rakefile -R --rakelib --rakelibdir -r --require -I --libdir -g --system");
const runningFlags = words("-e --execute -E --execute-continue -p --execute-print");
const listingFlags = words("-T --tasks -D --describe -P --prereqs -W --where -n --dry-run -V -h -H");
/** What the test tasks take to pick tests. Their values go to a shell. */
const plainChoice = /^(?:TEST|SPEC|N|X|SEED|RAILS_ENV)=[\w./:*-]*$/;

export const rake: TaskRunner = {
  name: "rake",
  programs: ["rake"],
  customaryNames: { default: "check", rspec: "test", rubocop: "lint", standard: "lint", steep: "typecheck" },
  readCall(_, args) {
    const { flags, operands } = readArguments(args, [...loadingFlags.slice(0, -2), ...runningFlags, "-C", "-j"]);
    if (listingFlags.some((flag) => flags.has(flag))) return undefined;
    // A task takes its own arguments in brackets.
    const names = operands.filter((word) => !/^\w+=/.test(word)).map((word) => word.split("[")[0] ?? "");
    return {
      names: names.length > 0 ? names : ["default"],
      folder: valuesOf(flags, ["-C", "--directory"])[0] ?? ".",
      packages: [],
      args: operands.filter((word) => /^(?!(?:RAILS_ENV|SEED)=)\w+=|\[/.test(word)),
      needsNoTask: names.length === 0 || loadingFlags.some((flag) => flags.has(flag)),
    };
  },
  startsMore: (call, args) =>
    args.some((arg) => /^-[fRrIgeEp]|^--(?:rake|require|libdir|system|execute)/.test(arg)) ||
    !call.args.every((arg) => plainChoice.test(arg)),
  files,
};
