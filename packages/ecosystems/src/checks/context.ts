import { ecosystems } from "../catalogue.ts";
import type { CheckSupport, CheckTool } from "../contract/checks.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskFiles } from "../contract/tasks.ts";
import { pathsBelow } from "../files/project.ts";
import type { Part, Place } from "./part.ts";
import type { Installed } from "./types.ts";

/** What one search for checks works with. Each file is read once. */
export interface Context {
  project: ProjectFiles;
  installed: Installed;
  supports: ReadonlyMap<Ecosystem, CheckSupport>;
  /** Each way to start a tool, the longest first. */
  tools: { ecosystem: Ecosystem; tool: CheckTool; name: string; start: string[] }[];
  /** The project's folders, with "." for the root. */
  folders: ReadonlySet<string>;
  /** The names of the files in exactly this folder. */
  namesIn(folder: string): string[];
  tasksIn(files: TaskFiles, folder: string): Promise<ReadonlyMap<string, Task> | undefined>;
}

/** A context in which scripts are read. */
export interface Reader extends Context {
  /** The tasks and scripts that are being read, since one may call itself. */
  within: readonly string[];
  /** How many more commands may be followed. Tasks that each call several others multiply without end. */
  allowance: { commands: number };
  partsOf(reader: Reader, script: string, place: Place): Promise<Part[]>;
}

export function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, { value: Value }>();
  return (key) => {
    const entry = made.get(key) ?? { value: make(key) };
    made.set(key, entry);
    return entry.value;
  };
}

function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set(["."]);
  for (const path of paths) {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      if (folders.has(path.slice(0, end))) break;
      folders.add(path.slice(0, end));
    }
  }
  return folders;
}

export async function openContext(files: ProjectFiles, installed: Installed): Promise<Context> {
  const project = { paths: files.paths, read: remembered((path: string) => files.read(path)) };
  const loaded = ecosystems().map(async (each) => [each, (await each.checks?.()) ?? {}] as const);
  const tasks = remembered((runner: TaskFiles) => remembered((folder: string) => runner.tasksIn(project, folder)));
  const supports = await Promise.all(loaded);
  const tools = supports.flatMap(([ecosystem, { tools = [] }]) =>
    tools.flatMap((tool) => tool.commands.map((name) => ({ ecosystem, tool, name, start: name.split(" ") }))),
  );
  return {
    project,
    installed: { hasProgram: remembered(installed.hasProgram), hasPath: remembered(installed.hasPath) },
    supports: new Map(supports),
    tools: tools.sort((a, b) => b.start.length - a.start.length),
    folders: foldersOf(files.paths),
    namesIn: remembered((folder: string) => pathsBelow(project, folder).filter((path) => !path.includes("/"))),
    tasksIn: (runner, folder) => tasks(runner)(folder),
  };
}

/** One list made of each ecosystem's own. */
export const fromAll = <T>({ supports }: Context, pick: (support: CheckSupport) => T | T[] | undefined): T[] =>
  [...supports.values()].flatMap((support) => pick(support) ?? []);

/** The first answer that an ecosystem gives. */
export async function firstAnswer<T>(
  { supports }: Context,
  ask: (support: CheckSupport) => Promise<T | undefined> | undefined,
): Promise<T | undefined> {
  for (const support of supports.values()) {
    const answer = await ask(support);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
