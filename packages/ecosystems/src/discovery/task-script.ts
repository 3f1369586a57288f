import { taskRunners } from "../commands/recognise.ts";
import type { NamedTask } from "../contract/commands.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskFiles } from "../contract/tasks.ts";
import { foldersUp } from "../files/project.ts";
import { quote } from "../shell/quote.ts";

/** The task as one shell text. Each command has its own shell, so one that could leak into the next is enclosed. */
function scriptOf({ before, commands, after }: Task, files: TaskFiles): string {
  const call = (name: string) => [...files.call, quote(name)].join(" ");
  const steps = [...before.map(call), ...commands, ...after.map(call)].map((step) => step.trim()).filter(Boolean);
  return steps.length > 1 ? steps.map(enclosed).join(" && ") : (steps[0] ?? "");
}

function enclosed(step: string): string {
  if (/#|<</.test(step)) return `(${step}\n)`;
  return /[;\n]|\|\||&$|\b(?:cd|export|exit)\b/.test(step) ? `( ${step} )` : step;
}

/** The shell text that a task runs, after calls of the tasks that it depends on. Undefined for an unknown task. */
export async function taskScript(
  { runner, name, folder }: NamedTask,
  project: ProjectFiles,
): Promise<string | undefined> {
  const files = taskRunners().find((each) => each.name === runner)?.files;
  if (!files) return undefined;
  for (const above of foldersUp(folder)) {
    const tasks = await files.tasksIn(project, above);
    const task = tasks?.get(name);
    if (task) return scriptOf(task, files);
    if (files.looksIn === "folder" || (tasks && files.looksIn === "nearest")) break;
  }
  return undefined;
}
