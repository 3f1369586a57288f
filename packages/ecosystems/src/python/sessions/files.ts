import * as z from "zod/mini";
import type { ProjectFiles } from "../../contract/project.ts";
import { readManifest, readText } from "../../files/project.ts";
import { quote } from "../../shell/quote.ts";

/** By its name, a session's commands. They are undefined where only the tool itself could work them out. */
export type Sessions = Map<string, string[] | undefined>;

/** Stands for the arguments that a call passes on. What follows the colon is their default. */
const passedArguments = /\{(?:pos)?args(?::([^{}]*))?\}/g;

function withoutPlaceholders(commands: string[]): string[] | undefined {
  const plain = commands.map((command) =>
    command
      .replace(passedArguments, "$1")
      .replace(/\{(?:toxinidir|tox_root|root)\}/g, ".")
      .replace(/\{env_?python\}/g, "python")
      .trim(),
  );
  // A command may hang on a factor of the environment's name, and a dash lets it fail.
  const isOpen = plain.some((command) => /[{}]|^[\w!,.-]+: /.test(command));
  return isOpen ? undefined : plain.filter((command) => command !== "" && !command.startsWith("-"));
}

/** Each section of an INI file, with the lines of each value. */
function readIni(text: string): Map<string, Map<string, string[]>> {
  const sections = new Map<string, Map<string, string[]>>();
  let [section, value] = [new Map<string, string[]>(), [] as string[]];
  for (const line of text.replace(/\\\n[ \t]*/g, " ").split("\n")) {
    const [, heading, key, first] = /^\[(.+)\]|^([\w-]+) *=(.*)/.exec(line) ?? [];
    if (heading !== undefined) {
      section = new Map();
      sections.set(heading, section);
    } else if (key !== undefined) {
      value = [];
      section.set(key.replaceAll("_", ""), value);
    }
    const rest = (first ?? (/^\s/.test(line) ? line : "")).trim();
    if (rest !== "" && !/^[#;]/.test(rest)) value.push(rest);
  }
  return sections;
}

/** The commands of an environment that has no section of its own. */
export const anyEnvironment = "py";

async function toxInToml(project: ProjectFiles, folder: string): Promise<Sessions | undefined> {
  const word = z.union([
    z.string(),
    z.object({ replace: z.literal("posargs"), default: z.optional(z.array(z.string())) }),
  ]);
  const env = z.looseObject({ commands: z.optional(z.array(z.array(word))) });
  const shape = z.object({ env_run_base: z.optional(env), env: z.optional(z.record(z.string(), env)) });
  const nested = z.object({ tool: z.object({ tox: shape }) });
  const tox =
    (await readManifest(project, folder, "tox.toml", shape)) ??
    (await readManifest(project, folder, "pyproject.toml", nested))?.tool.tox;
  if (!tox) return undefined;
  const { env_run_base: base = {}, env: named } = tox;
  const lineOf = (words: z.infer<typeof word>[]) =>
    words
      .flatMap((each) => (typeof each === "string" ? each : (each.default ?? [])))
      .map((each) => (each.includes("{") ? each : quote(each)))
      .join(" ");
  const sessions = Object.entries({ [anyEnvironment]: base, ...named }).map(([name, own]) => {
    const settings = { ...base, ...own };
    const isSetUp = ["commands_pre", "change_dir", "set_env"].some((key) => key in settings);
    return [name, isSetUp ? undefined : withoutPlaceholders((settings.commands ?? []).map(lineOf))] as const;
  });
  return new Map(sessions);
}

export async function toxSessions(project: ProjectFiles, folder: string): Promise<Sessions | undefined> {
  const text = await readText(project, folder, "tox.ini");
  if (text === undefined) return toxInToml(project, folder);
  const sections = readIni(text);
  const base = sections.get("testenv") ?? [];
  const sessions = [...sections].flatMap(([heading, own]) => {
    const name = heading === "testenv" ? anyEnvironment : /^testenv:(.+)/.exec(heading)?.[1];
    const settings = new Map([...base, ...own]);
    // Commands that are prepared for may not work by themselves.
    const isSetUp = ["commandspre", "changedir", "setenv"].some((key) => settings.has(key));
    return name ? [[name, isSetUp ? undefined : withoutPlaceholders(settings.get("commands") ?? [])] as const] : [];
  });
  return new Map(sessions);
}

/** The commands of a session that only installs and runs, with plain words. */
function noxCommands(body: string): string[] | undefined {
  if (/^ +(?:if|for|with|try)\b|\.(?:chdir|cd|notify|env)\b/m.test(body)) return undefined;
  const calls = body
    .split(/\bsession\.run\(/)
    .slice(1)
    .map((call) => call.slice(0, call.indexOf(")")));
  const lists = calls.map((call) => call.replace(/\*session\.posargs|\b(?:external|silent)=\w+/g, ""));
  const text = /"[^"\\\n]*"|'[^'\\\n]*'/g;
  if (lists.some((list) => /[^\s,]/.test(list.replace(text, "")))) return undefined;
  return lists.map((list) => (list.match(text) ?? []).map((word) => quote(word.slice(1, -1))).join(" "));
}

export async function noxSessions(project: ProjectFiles, folder: string): Promise<Sessions | undefined> {
  const parts = (await readText(project, folder, "noxfile.py"))?.split(/^@(?:nox\.)?session\b/m).slice(1);
  const sessions = parts?.flatMap((part) => {
    const [decorators = "", definition = ""] = part.split(/^def /m);
    const name = /\bname=["']([^"']+)/.exec(decorators)?.[1] ?? /^\w+/.exec(definition)?.[0];
    return name ? [[name, noxCommands(definition)] as const] : [];
  });
  return sessions && new Map(sessions);
}

/** Hatch's scripts, as `ENVIRONMENT:SCRIPT`. Each environment also has those of the default one. */
export async function hatchSessions(project: ProjectFiles, folder: string): Promise<Sessions | undefined> {
  const scripts = z.optional(z.record(z.string(), z.union([z.string(), z.array(z.string())])));
  const shape = z.object({ envs: z.record(z.string(), z.object({ scripts, template: z.optional(z.string()) })) });
  const { envs } =
    (await readManifest(project, folder, "hatch.toml", shape)) ??
    (await readManifest(project, folder, "pyproject.toml", z.object({ tool: z.object({ hatch: shape }) })))?.tool
      .hatch ??
    {};
  if (!envs) return undefined;
  const sessions = Object.entries(envs).flatMap(([env, { scripts, template = "default" }]) => {
    const own = new Map(
      Object.entries({ ...envs[template]?.scripts, ...scripts }).map(([name, lines]) => [name, [lines].flat()]),
    );
    // A line may call another script. One that goes deeper than that is left to Hatch.
    const expanded = (lines: string[]) =>
      lines.flatMap((line) => own.get(line.replace(passedArguments, "").trim()) ?? line);
    return [...own].map(([name, lines]) => {
      const commands = withoutPlaceholders(expanded(lines));
      const callsMore = commands?.some((line) => line.split(" ")[0] !== name && own.has(line.split(" ")[0] ?? ""));
      return [`${env}:${name}`, callsMore ? undefined : commands] as const;
    });
  });
  return new Map(sessions);
}
