import type { ProjectFiles } from "./project-files.ts";

export interface Task {
  /** The tasks that run first, by name. */
  before: string[];
  /** Shell commands, each of which must succeed. */
  commands: string[];
  after: string[];
}

/** A program that runs named tasks from a manifest. */
export interface TaskRunner {
  /** The words before a task's name, as in `mise run`. */
  call: string[];
  /** Whether it looks in the folders above when this one has no manifest. */
  searchesUp: boolean;
  /** The tasks defined in exactly this folder, or undefined when it has no manifest. Never throws on bad text. */
  tasksIn(project: ProjectFiles, folder: string): Promise<ReadonlyMap<string, Task> | undefined>;
}

export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The task as one shell text. Each command has its own shell, so one that could leak into the next is enclosed. */
export function scriptOf({ before, commands, after }: Task, runner: TaskRunner): string {
  const call = (name: string) => [...runner.call, quoted(name)].join(" ");
  const steps = [...before.map(call), ...commands, ...after.map(call)].map((step) => step.trim()).filter(Boolean);
  return steps.length > 1 ? steps.map(enclosed).join(" && ") : (steps[0] ?? "");
}

function enclosed(step: string): string {
  if (/#|<</.test(step)) return `(${step}\n)`;
  return /[;\n]|\|\||&$|\b(?:cd|export|exit)\b/.test(step) ? `( ${step} )` : step;
}
