import * as z from "zod/mini";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskFiles } from "../contract/tasks.ts";
import { pathsBelow, readManifest, readText } from "../files/project.ts";
import { quote } from "../shell/quote.ts";

/** Later files override earlier ones. */
const configFiles = [
  ".config/mise/config.toml",
  ".config/mise.toml",
  ".mise/config.toml",
  "mise/config.toml",
  "mise.toml",
  ".mise.toml",
];
const taskFolder = /^(?:\.?mise-tasks|\.?mise\/tasks|\.config\/mise\/tasks)\/(.+)$/;

const Step = z.union([z.string(), z.object({ task: z.string() }), z.object({ tasks: z.array(z.string()) })]);
const Steps = z.union([Step, z.array(Step)]);
const Details = z.object({
  run: z.optional(Steps),
  file: z.optional(z.string()),
  dir: z.optional(z.string()),
  env: z.catch(z.optional(z.record(z.string(), z.unknown())), undefined),
  alias: z.optional(z.union([z.string(), z.array(z.string())])),
  depends: z.optional(Steps),
  depends_post: z.optional(Steps),
});
const Definition = z.union([z.string(), z.array(z.string()), Details]);
const Config = z.object({ env: Details.shape.env, tasks: z.optional(z.record(z.string(), z.unknown())) });

export const miseTasks: TaskFiles = {
  call: ["mise", "run"],
  names: ["mise.toml", ".mise.toml"],
  looksIn: "all",
  async tasksIn(project, folder) {
    const tasks = await fileTasks(project, folder);
    for (const name of configFiles) {
      const config = await readManifest(project, folder, name, Config);
      for (const [task, definition] of Object.entries(config?.tasks ?? {})) {
        const parsed = Definition.safeParse(definition).data;
        if (parsed === undefined) continue;
        const details = typeof parsed === "string" || Array.isArray(parsed) ? { run: parsed } : parsed;
        const script = details.file === undefined ? undefined : await readText(project, folder, details.file);
        for (const key of [task, details.alias ?? []].flat())
          tasks.set(key, {
            ...toTask(details, script),
            ...envOf({ ...config?.env, ...("env" in details && details.env) }),
          });
      }
    }
    for (const task of tasks.values()) task.before = task.before.flatMap((name) => expandWildcard(name, tasks));
    return tasks.size > 0 ? tasks : undefined;
  },
};

/** A value that is a table loads a file or changes PATH, so it is kept as a template that only mise can fill. */
function envOf(table: Record<string, unknown>): Pick<Task, "env"> {
  const entries = Object.entries(table).map(([name, value]) => [
    name,
    typeof value === "object" ? "{{}}" : String(value),
  ]);
  return entries.length > 0 ? { env: Object.fromEntries(entries) } : {};
}

async function fileTasks(project: ProjectFiles, folder: string): Promise<Map<string, Task>> {
  const tasks = new Map<string, Task>();
  for (const path of pathsBelow(project, folder)) {
    const name = taskFolder.exec(path)?.[1]?.replace(/\/_default$|\.(?:ba)?sh$/, "");
    const script = name === undefined ? undefined : await readText(project, folder, path);
    if (name === undefined || !script?.startsWith("#!")) continue;
    const listed = /^# ?\[?MISE\]? +depends *=(.*)/m.exec(script)?.[1] ?? "";
    const depends = [...listed.matchAll(/["']([^"']+)["']/g)].map(([, dependency = ""]) => dependency);
    const isShell = /^#!.*\b(?:ba|z|da)?sh\b/.test(script);
    tasks.set(name.replaceAll("/", ":"), toTask({ depends }, isShell ? script : quote(`./${path}`)));
  }
  return tasks;
}

function toTask({ run = [], dir, depends = [], depends_post = [] }: z.infer<typeof Details>, script?: string): Task {
  const call = (name: string) => `mise run ${quote(name)}`;
  const steps = [run]
    .flat()
    .flatMap((step) => (typeof step === "string" ? [stopOnError(step)] : namesIn(step).map(call)));
  const commands = script === undefined ? steps : [script];
  const place = dir?.replace(/^\{\{ *(?:config_root|cwd) *\}\}/, ".");
  return {
    before: namesIn(depends),
    commands: place === undefined || place === "." ? commands : commands.map((text) => `cd ${quote(place)} && ${text}`),
    after: namesIn(depends_post),
  };
}

/** mise runs an inline script under `errexit`, unless it brings its own interpreter. */
function stopOnError(script: string): string {
  const text = script.trim();
  return /[\n;]/.test(text) && !text.startsWith("#!") ? `set -e\n${text}` : text;
}

function namesIn(steps: z.infer<typeof Steps>): string[] {
  return [steps].flat().flatMap((step) => {
    if (typeof step === "string") return step.split(" ", 1);
    return "task" in step ? [step.task] : step.tasks;
  });
}

function expandWildcard(name: string, tasks: ReadonlyMap<string, Task>): string[] {
  if (!name.endsWith("*")) return [name];
  return [...tasks.keys()].filter((other) => other.startsWith(name.slice(0, name.indexOf("*"))));
}
