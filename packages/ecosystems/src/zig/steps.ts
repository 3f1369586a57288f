import { readArguments } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { TaskNames, TaskRunner } from "../contract/tasks.ts";
import { valuedBuildFlags } from "./commands.ts";

const plainStep = /\.step\(\s*"([^"]+)"/g;

/** The steps that a build file names. It may compute others, or leave them to a file that it imports. */
export async function stepsIn(project: ProjectFiles, path: string): Promise<TaskNames> {
  const text = (await project.read(path)) ?? "";
  const names = new Set([...text.matchAll(plainStep)].map(([, name = ""]) => name));
  const isComputed = /\.step\(\s*[^\s"]|@import\("(?!std"|builtin")/.test(text);
  return { names, mayHave: (name) => isComputed || name === "install" || name === "uninstall" };
}

export const buildSteps: TaskRunner = {
  name: "zig",
  programs: ["zig"],
  readCall(_, [verb, ...rest]) {
    if (verb !== "build") return undefined;
    const { flags, operands } = readArguments(
      rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest,
      valuedBuildFlags,
    );
    return { names: operands, folder: ".", packages: [], args: [], needsNoTask: flags.has("--build-file") };
  },
  files: {
    call: ["zig", "build"],
    names: ["build.zig"],
    looksIn: "nearest",
    // A step is code, and no shell command.
    tasksIn: async () => undefined,
    inventory: {
      noun: "step",
      namesIn: stepsIn,
      definedOn(line) {
        const [, name, body] = /\.step\("([^"]+)",(.*)/.exec(line) ?? [];
        return name === undefined ? undefined : { name, body };
      },
    },
  },
};
