import { posix } from "node:path";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskFiles, TaskNames } from "../contract/tasks.ts";
import { findFile, readText } from "../files/project.ts";
import { ruleOn } from "./rule-line.ts";

const assignment = /^(?:(?:export|override) +)?([\w.-]+)\s*(:{0,3}|[?+!])=(.*)$/;
const rule = /^([^\s:=#][^:=#]*)::?(?!:?=)([^;#]*)(?:;(.*))?/;
const conditional = /^\s*(?:ifn?eq|ifn?def)\b/;
const MAX_EXPANSIONS = 8;
const MAX_TEXT = 100_000;

type Variables = Map<string, string>;

const names = ["GNUmakefile", "makefile", "Makefile"];

export const makefiles: TaskFiles = {
  call: ["make"],
  names,
  looksIn: "folder",
  async tasksIn(project, folder) {
    const text = await readText(project, folder, ...names);
    if (text === undefined) return undefined;
    const lines = (await withIncludes(text, project, folder)).replace(/\\\n\s*/g, " ").split("\n");
    return readRules(withoutDefines(lines));
  },
  inventory: { noun: "target", namesIn: targetsIn, definedOn: ruleOn, includes: ["*.mk"] },
};

/** Matches a catch-all rule, or a function that generates rules. */
const computedRules = /^(?:%|\.DEFAULT)\s*:|\$\((?:eval|foreach)\b/m;

async function targetsIn(project: ProjectFiles, path: string): Promise<TaskNames> {
  const folder = posix.dirname(path);
  const text = (await readText(project, ".", path)) ?? "";
  const includes = [...text.matchAll(/^[ \t]*[-s]?include +(\S.*)/gm)].flatMap(([, list = ""]) =>
    list.trim().split(/\s+/),
  );
  // Files of variables and of compilers' dependencies define no target that a person would call.
  const included = await Promise.all(
    includes.filter((each) => !/\.env|\.d\)?$/.test(each)).map((each) => readText(project, folder, each)),
  );
  const targets = [...((await makefiles.tasksIn(project, folder))?.keys() ?? [])];
  const whole = [text, ...included].join("\n");
  const prefixes = [...whole.matchAll(/^([\w./-]*)(?:%|\$[({])[^:=\n]*:(?!=)/gm)].flatMap(([, start]) => start || []);
  const hasUnread = included.some((each) => each === undefined || /^-?include /m.test(each));
  const mayHaveAny = hasUnread || computedRules.test(whole) || targets.some((each) => each.startsWith("$"));
  return {
    names: new Set(targets),
    mayHave: (name) =>
      mayHaveAny || prefixes.some((start) => name.startsWith(start)) || findFile(project, folder, name) !== undefined,
  };
}

async function withIncludes(text: string, project: ProjectFiles, folder: string): Promise<string> {
  const lines: string[] = [];
  for (const line of text.split("\n")) {
    const names = /^-?include +(\S.*)$/.exec(line)?.[1]?.split(/\s+/);
    if (!names) lines.push(line);
    for (const name of names ?? []) lines.push((await readText(project, folder, name)) ?? "");
  }
  return lines.join("\n");
}

function withoutDefines(lines: string[]): string[] {
  let inside = false;
  return lines.filter((line) => {
    inside = /^(?:export )?define /.test(line) || (inside && !line.startsWith("endef"));
    return !inside;
  });
}

/** Variables whose value depends on a condition or a command are left out, and so stay unexpanded. */
function readVariables(lines: string[]): Variables {
  const variables: Variables = new Map([["MAKE", "make"]]);
  let depth = 0;
  for (const line of lines) {
    if (conditional.test(line)) depth++;
    else if (/^\s*endif\b/.test(line)) depth--;
    const [, name, operator, text = ""] = assignment.exec(line.replace(/^ +/, "")) ?? [];
    if (name === undefined) continue;
    const value = text.replace(/(?<!\\)#.*/, "").trim();
    if (depth > 0 || operator === "!") variables.delete(name);
    else if (operator === "+") variables.set(name, `${variables.get(name) ?? ""} ${value}`.trim());
    else if (operator !== "?" || !variables.has(name)) variables.set(name, value);
  }
  return variables;
}

function expand(text: string, variables: Variables): string {
  let expanded = text;
  for (let round = 0; round < MAX_EXPANSIONS && expanded.length < MAX_TEXT; round++) {
    let room = MAX_TEXT;
    expanded = expanded.replace(/\$\$|\$[({]([\w.-]+)[)}]/g, (whole, name = "") => {
      const value = variables.get(name) ?? whole;
      room -= value.length;
      return room < 0 ? whole : value;
    });
  }
  return expanded;
}

function readRules(lines: string[]): Map<string, Task> {
  const variables = readVariables(lines);
  const words = (text: string) =>
    expand(text, variables)
      .split(/[\s|]+/)
      .filter(Boolean);
  const tasks = new Map<string, Task>();
  let current: string[] = [];

  const addRecipe = (text: string) => {
    for (const name of current) tasks.get(name)?.commands.push(...command(expand(text, variables), name));
  };

  for (const line of lines) {
    if (line.startsWith("\t")) {
      addRecipe(line);
      continue;
    }
    if (assignment.test(line)) current = [];
    const [, targets, prerequisites = "", inline = ""] = rule.exec(line) ?? [];
    if (targets === undefined || prerequisites.includes("=")) continue;
    current = words(targets).filter((name) => !/^\.[A-Z]|%/.test(name));
    for (const name of current) {
      const task = tasks.get(name) ?? { before: [], commands: [], after: [] };
      for (const needed of words(prerequisites)) task.before.push(needed);
      tasks.set(name, task);
    }
    addRecipe(inline);
  }
  // A prerequisite without a rule is a source file.
  for (const task of tasks.values()) task.before = task.before.filter((name) => tasks.has(name) || name.includes("$"));
  const exported = lines.flatMap((line) => {
    const [all, name] = /^(?:[^\t:=#]+: *)?export\b *([\w.-]+)?|^\.EXPORT_ALL_VARIABLES/.exec(line) ?? [];
    // Without a name, every variable is exported, with values that only Make knows.
    return all === undefined
      ? []
      : [[name ?? "MAKEFLAGS", name && !line.includes(": ") ? expand(`$(${name})`, variables) : "$(…)"]];
  });
  if (exported.length > 0) for (const task of tasks.values()) task.env = Object.fromEntries(exported);
  return tasks;
}

function command(recipe: string, target: string): string[] {
  const [, marks = "", text = ""] = /^([\s@+-]*)(.*)/.exec(recipe) ?? [];
  if (text === "" || /^#|^\$\((?:info|warning) /.test(text)) return [];
  const shell = text.replace(/\$[$@]/g, (escaped) => (escaped === "$$" ? "$" : target));
  return [marks.includes("-") ? `${shell} || true` : shell];
}
