import { posix } from "node:path";
import type { CommandCheck, Reading } from "@crossexamine/core";
import { derived, gathered } from "../catalogue.ts";
import { words } from "../commands/arguments.ts";
import { recogniseCheck, taskCall } from "../commands/recognise.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { taskScript } from "../discovery/task-script.ts";
import { findFile, foldersUp, readText } from "../files/project.ts";
import { quote } from "../shell/quote.ts";
import { readSteps } from "../shell/read-steps.ts";
import { inlineScript } from "../shell/wrappers.ts";

/** One of the commands that a check runs in the end, behind its tasks and shells. */
export interface Leaf {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** The folders, from the root, that the tasks around it put in PATH. */
  programFolders: string[];
  /** The words that its shell expands to file names. */
  globs: string[];
  /** The words that are paths, and that its shell leaves out where they do not exist. */
  ifPresent?: string[];
  /** It does the same when it is run by itself. */
  standsAlone: boolean;
  /** Its failure fails the check. */
  counts: boolean;
}

const deepest = 6;
const quietFlags = words("-s --silent");
const shellOnly = words("cd export set");
/** With these, a task file gives its commands variables that the commands' own text does not show. */
const setsVariables = /^[ \t]*(?:export\b|-?include |set (?:dotenv|export)|\[env\]|env *=)/m;
const isGlob = (word: string) => /[*{]/.test(word) && /^[\w./*@{},-]+$/.test(word);
/** How a check that was found as a script gets the project's installed programs. */
const pathPrefix = /^PATH="(?:\$PWD\/[\w./@-]+:)+\$PATH"; /;

/** How `shellText` gives them to one command. */
const ownPath = /PATH=(?:"\$PWD"\/[\w./@-]+:)+"\$PATH" /g;

const wherePresent = (path: string) => `$(ls -d ${path} 2>/dev/null)`;
const presentPath = /\$\(ls -d ([\w./@+-]+) 2>\/dev\/null\)/g;

const taskPrograms = derived((all) => new Map(all.flatMap(({ reruns }) => Object.entries(reruns?.taskPrograms ?? {}))));

/** The script of the one task that a command calls, in the folder where it runs. */
async function scriptBehind({ argv, cwd }: Leaf, project: ProjectFiles) {
  const { runner, call } = taskCall(argv) ?? {};
  const [name, another] = call?.names ?? [];
  if (!runner?.files || !call || name === undefined || another !== undefined) return undefined;
  const args = call.args.filter((arg, at) => arg !== "--" || at > 0);
  // A flag of the runner's own may send it to other packages, and an assignment changes a recipe.
  const ownFlags = argv.filter((arg) => /^-[^-]|^--./.test(arg) && !args.includes(arg) && !quietFlags.includes(arg));
  if (call.packages.length > 0 || ownFlags.length > 0 || args.some((arg) => /^\w+=/.test(arg))) return undefined;
  const { names } = runner.files;
  const folder = foldersUp(cwd).find((above) => findFile(project, above, ...names));
  if (folder === undefined || setsVariables.test((await readText(project, folder, ...names)) ?? "")) return undefined;
  const text = await taskScript({ runner: runner.name, name, folder }, project);
  const programs = taskPrograms().get(runner.name);
  const programFolders = programs ? foldersUp(folder).map((above) => posix.join(above, programs)) : [];
  return text ? { text: [text, ...args.map(quote)].join(" "), cwd: folder, programFolders } : undefined;
}

/** The script that a shell is given. */
function scriptInline({ argv, cwd }: Leaf) {
  const text = inlineScript(argv);
  if (text === undefined) return undefined;
  const [own, other] = new Set(text.includes("(cd ") ? [] : text.match(ownPath));
  const [ofAll, ofEach] = [pathPrefix.exec(text)?.[0] ?? "", (other === undefined && own) || ""];
  const folders = [...(ofEach + ofAll).matchAll(/\$PWD"?\/([^:]+):/g)];
  const programFolders = folders.map(([, folder = ""]) => posix.join(cwd, folder));
  const commands = text.replace(ofAll, "").replaceAll(ofEach, "");
  return { text: (argv.includes("-ec") ? "set -e; " : "") + commands, cwd, programFolders };
}

async function expand(outer: Leaf, project: ProjectFiles, depth: number): Promise<Leaf[]> {
  const script = scriptInline(outer) ?? (await scriptBehind(outer, project));
  // The steps are read below a made-up root, so that a `cd` out of the project shows.
  const text = script?.text.replace(presentPath, "$1");
  const steps = script && text && depth < deepest ? readSteps(text, posix.join("/project", script.cwd)) : undefined;
  if (!script || !steps) return [outer];
  const leaves = steps
    .filter(({ argv }) => !shellOnly.includes(argv[0] ?? ""))
    .map(({ argv, cwd = "/", env, literal, mask, redirectsTo }): Leaf => {
      const folder = posix.relative("/project", cwd) || ".";
      const globs = argv.filter((word) => isGlob(word) && script.text.includes(` ${word}`));
      const onlyGlobs = globs.length > 0 && ![...argv, ...Object.values(env)].some((word) => /[$`~]/.test(word));
      const isPlain = (literal || onlyGlobs) && argv.length > 0 && redirectsTo.length === 0 && !folder.startsWith("..");
      return {
        argv,
        cwd: folder,
        env: { ...outer.env, ...env },
        programFolders: [...new Set([...script.programFolders, ...outer.programFolders])],
        globs,
        ifPresent: argv.filter((word) => script.text.includes(wherePresent(word))),
        standsAlone: outer.standsAlone && isPlain && (mask === undefined || mask === "followed" || mask === "fallback"),
        counts: outer.counts && mask === undefined,
      };
    });
  return (await Promise.all(leaves.map((leaf) => expand(leaf, project, depth + 1)))).flat();
}

export const asLeaf = ({ argv, cwd, env = {} }: CommandCheck): Leaf => ({
  argv,
  cwd,
  env,
  programFolders: [],
  globs: [],
  standsAlone: true,
  counts: true,
});

/** The commands that a check runs, in order. One that cannot be looked into stands for itself. */
export const leavesOf = (check: CommandCheck, project: ProjectFiles): Promise<Leaf[]> =>
  expand(asLeaf(check), project, 0);

/** A step before the tests may build or generate what they need, unless it only checks. */
export function prepares({ argv }: Leaf): boolean {
  const kinds = recogniseCheck(argv)?.kinds ?? [];
  const onlyChecks = kinds.includes("test") || kinds[0] === "lint" || argv.includes("--noEmit");
  return argv.length > 0 && !onlyChecks;
}

/** The leaf as a shell command that starts in the folder `from`. */
export function shellText({ argv, cwd, env, programFolders, globs, ifPresent }: Leaf, from: string): string {
  const path = programFolders.map((folder) => `"$PWD"/${quote(posix.relative(cwd, folder))}:`).join("");
  const command = [
    ...(path ? [`PATH=${path}"$PATH"`] : []),
    ...Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`),
    ...argv.map((word) => (ifPresent?.includes(word) ? wherePresent(word) : globs.includes(word) ? word : quote(word))),
  ].join(" ");
  return cwd === from ? command : `(cd ${quote(posix.relative(from, cwd))} && ${command})`;
}

const needsShell = ({ programFolders, globs, ifPresent, argv }: Leaf) =>
  programFolders.length > 0 || argv.some((word) => globs.includes(word) || ifPresent?.includes(word));

/** The check that runs only this leaf, after those that prepare for it. */
export function checkOf(check: CommandCheck, leaf: Leaf, preparing: readonly Leaf[] = []): CommandCheck {
  const { env: _, ...rest } = check;
  const { argv, cwd, env } = leaf;
  if (preparing.length === 0 && !needsShell(leaf))
    return { ...rest, argv, cwd, ...(Object.keys(env).length > 0 && { env }) };
  return { ...rest, cwd, argv: ["sh", "-c", [...preparing, leaf].map((each) => shellText(each, cwd)).join(" && ")] };
}

const tools = gathered(({ reruns }) =>
  reruns?.tools?.flatMap((tool) => tool.commands.map((command) => ({ tool, start: words(command) }))),
);

/** The plain command of each tool that can stand in for a script, if its summary is in a run's output. */
export const commandsThatSpoke = ({ summaries }: Reading): string[][] =>
  tools().flatMap(({ tool, start }) =>
    tool.worksBare && summaries.some((each) => each.tool === tool.name) ? [start] : [],
  );

/** The tools that a command may start, the innermost first. Any launcher or wrapper may stand in front of one. */
export function toolsIn(argv: readonly string[]) {
  const programs = argv.map((word) => posix.basename(word).replace(/\.[cm]?js$/, ""));
  const found = programs.flatMap((_, at) =>
    tools()
      .filter(({ start }) => start.every((word, index) => programs[at + index] === word))
      .map(({ tool, start }) => ({
        tool,
        start: argv.slice(0, at + start.length),
        args: argv.slice(at + start.length),
      })),
  );
  return found.reverse();
}
