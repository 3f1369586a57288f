import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskNames, TaskRunner } from "../contract/tasks.ts";
import { matching } from "../files/project.ts";
import { toolOfTask } from "./commands.ts";
import { dependenciesIn, entryOf, keywordsOf, mixFile, readMixFile, stepsOf } from "./mix-file.ts";

/** An alias that `lacksEnvironment` runs the tests, which Mix refuses unless the caller has set MIX_ENV. */
export async function aliasesIn(project: ProjectFiles, folder: string) {
  const text = await readMixFile(project, folder);
  if (text === undefined) return undefined;
  const environments = new Map(
    ["preferred_cli_env", "preferred_envs"].flatMap((key) => [...keywordsOf(text, key).entries]),
  );
  const aliases = new Map<string, Task & { lacksEnvironment: boolean }>();
  for (const [name, value] of keywordsOf(text, "aliases").entries) {
    const steps = stepsOf(value);
    const runs = (task: string) => steps?.some((step) => words(step)[0] === task) === true;
    // An alias that extends a task of its own name is that task, as far as a command can tell.
    if (!steps || toolOfTask(name) || runs(name)) continue;
    const lacksEnvironment = runs("test") && !environments.has(name);
    const environment = lacksEnvironment ? "test" : /^:(\w+)$/.exec(environments.get(name) ?? "")?.[1];
    const start = environment ? `MIX_ENV=${environment} ` : "";
    const commands = steps.map((step) => start + (/^cmd (?!-)/.test(step) ? step.slice(4) : `mix ${step}`));
    aliases.set(name, { before: [], commands, after: [], lacksEnvironment });
  }
  return aliases;
}

/** Projects define these themselves. Any other name may come from Mix, a dependency or an archive of the user's. */
const customaryAlias =
  /^(?:setup|lint|ci|precommit|quality|ecto\.(?:setup|reset|seed)|assets\.(?:setup|build|deploy)|test\.(?:all|ci|unit|integration|e2e))$/;

/** Matches the name of a package that may bring one of those after all. */
const bringsSuchTasks = /lint|quality|precommit|^(?:ci|setup)$|^mix_/;

async function namesIn(project: ProjectFiles, path: string): Promise<TaskNames> {
  const text = (await readMixFile(project, posix.dirname(path))) ?? "";
  const { entries, isWhole } = keywordsOf(text, "aliases");
  const sources = await Promise.all(matching(project, /(?:^|\/)(?:mix|tasks)[/_.].*ex$/).map(project.read));
  const own = sources
    .flatMap((source) => [...(source ?? "").matchAll(/\bdefmodule Mix\.Tasks\.([\w.]+)/g)])
    .map(([, module = ""]) => module.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase());
  const isOpen =
    !isWhole || !/\bdef project\b/.test(text) || dependenciesIn(text).some(({ name }) => bringsSuchTasks.test(name));
  return { names: new Set([...entries.keys(), ...own]), mayHave: (name) => isOpen || !customaryAlias.test(name) };
}

export const mix: TaskRunner = {
  name: "mix",
  programs: ["mix"],
  customaryNames: { precommit: "check", quality: "check", "test.all": "test", "test.ci": "test" },
  readCall(_, [name, ...args]) {
    // These sound like checks, but one only sums up earlier runs and the other never ends.
    if (name === undefined || /^(?:-|do$|test\.(?:coverage|interactive|watch)$)/.test(name)) return undefined;
    return { names: [name], folder: ".", packages: [], args, needsNoTask: toolOfTask(name) !== undefined };
  },
  files: {
    call: ["mix"],
    appendsArguments: true,
    names: [mixFile],
    looksIn: "folder",
    tasksIn: aliasesIn,
    inventory: {
      noun: "task",
      namesIn,
      definedOn(line) {
        const [name, value = ""] = entryOf(line.trim().replace(/,$/, "")) ?? [];
        const steps = value.startsWith("[") ? stepsOf(value) : undefined;
        return name === undefined || !steps?.length ? undefined : { name, body: steps.join(", ") };
      },
    },
  },
};
