import type { Task, TaskFiles } from "../contract/tasks.ts";
import { readText } from "../files/project.ts";
import { ruleOn } from "./rule-line.ts";

const assignment = /^(?:export +)?([\w-]+) *:= *(?:"([^"\\]*)"|'([^']*)') *(?:#.*)?$/;
const alias = /^alias +([\w-]+) *:= *([\w-]+)/;
const submodule = /^mod\??\s+([\w-]+)/;
const heading = /^@?([A-Za-z_][\w-]*)( (?:[^:"']|"[^"]*"|'[^']*')*)?:(?!=)([^#]*)/;
const parameter = /([*+]?)\$?([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

const names = ["justfile", "Justfile", "JUSTFILE", ".justfile"];

export const justfiles: TaskFiles = {
  call: ["just"],
  names,
  looksIn: "nearest",
  async tasksIn(project, folder) {
    const text = await readText(project, folder, ...names);
    return text === undefined ? undefined : readRecipes(text);
  },
  inventory: {
    noun: "recipe",
    async namesIn(project, path) {
      const text = (await readText(project, ".", path)) ?? "";
      const nameOn = (line: string) =>
        [alias.exec(line) ?? heading.exec(line), submodule.exec(line)].flatMap((match) => match?.[1] ?? []);
      const hasMore = /^(?:import|set fallback)\b/m.test(text);
      return { names: new Set(text.split("\n").flatMap(nameOn)), mayHave: () => hasMore };
    },
    definedOn: ruleOn,
  },
};

function readRecipes(text: string): Map<string, Task> {
  const items = text.replace(/\\\n\s*/g, " ").split(/\n(?=\S)/);
  const variables = new Map<string, string>();
  const aliases = new Map<string, string>();
  for (const [first = ""] of items.map((item) => item.split("\n", 1))) {
    const [, name, double, single = ""] = assignment.exec(first) ?? [];
    if (name !== undefined) variables.set(name, double ?? single);
    const [, short, long = ""] = alias.exec(first) ?? [];
    if (short !== undefined) aliases.set(short, long);
  }

  const tasks = new Map<string, Task>();
  for (const [index, item] of items.entries()) {
    const [first = "", ...body] = item.split("\n");
    const [, name, parameters = "", dependencies = ""] = heading.exec(first) ?? [];
    const defaults = defaultsOf(parameters);
    if (name === undefined || !defaults || items[index - 1]?.startsWith("[windows]")) continue;
    const values = new Map([...variables, ...defaults]);
    const lines = body.map((line) => line.replace(/\{\{ *([\w-]+) *\}\}/g, (whole, key) => values.get(key) ?? whole));
    const [before = "", after = ""] = dependencies.split("&&");
    tasks.set(name, { before: namesIn(before), commands: commandsOf(lines), after: namesIn(after) });
  }
  const exported = items.flatMap((item) => {
    const [all, name] = /^export +([\w-]+)|^set +(?:export|dotenv|working-directory)/.exec(item) ?? [];
    return all === undefined ? [] : [[name ?? "JUST_SETTINGS", variables.get(name ?? "") ?? "{{}}"]];
  });
  if (exported.length > 0) for (const task of tasks.values()) task.env = Object.fromEntries(exported);
  for (const [short, long] of aliases) {
    const task = tasks.get(long);
    if (task) tasks.set(short, task);
  }
  return tasks;
}

/** Each parameter's value when no argument is given. Undefined for a recipe that cannot run without one. */
function defaultsOf(parameters: string): Map<string, string> | undefined {
  const defaults = new Map<string, string>();
  for (const [, arity, name = "", double, single, expression] of parameters.matchAll(parameter)) {
    const value = double ?? single ?? (arity === "*" ? "" : undefined);
    if (value !== undefined) defaults.set(name, value);
    else if (expression === undefined) return undefined;
  }
  return defaults;
}

function namesIn(dependencies: string): string[] {
  return dependencies.replace(/\(\s*([\w:-]+)(?![\w:-])[^()]*\)/g, "$1").match(/[\w:-]+/g) ?? [];
}

function commandsOf(body: string[]): string[] {
  const lines = body.map((line) => line.trim()).filter(Boolean);
  if (lines[0]?.startsWith("#!")) return [lines.join("\n")];
  return lines
    .filter((line) => !/^@?#/.test(line))
    .map((line) => line.replace(/^[@-]+/, "") + (/^@?-/.test(line) ? " || true" : ""));
}
