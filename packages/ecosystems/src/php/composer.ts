import { posix } from "node:path";
import { leadingFlags, valuesOf, words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskCall, TaskInventory, TaskRunner } from "../contract/tasks.ts";
import { quote } from "../shell/quote.ts";
import { readComposerJson } from "./composer-json.ts";

/** Composer prefers these to a script of the same name. */
const ownCommands =
  words(`about archive audit browse bump cc check-platform-reqs clear-cache clearcache completion config
  create-project depends diagnose dump-autoload dumpautoload exec fund global help home i info init install licenses list
  outdated prohibits r reinstall remove repo repository require rm run run-script search self-update selfupdate show status
  suggests u uninstall update upgrade validate why why-not`);

const folderFlags = ["-d", "--working-dir"];

function readCall(args: readonly string[]): TaskCall | undefined {
  const before = leadingFlags(args, folderFlags);
  const isRun = ["run", "run-script"].includes(before.rest[0] ?? "");
  const after = isRun ? leadingFlags(before.rest.slice(1), [...folderFlags, "--timeout"]) : before;
  const [name, ...passed] = after.rest;
  if (name === undefined || (!isRun && ownCommands.includes(name))) return undefined;
  return {
    names: [name],
    folder: valuesOf(new Map([...before.flags, ...after.flags]), folderFlags)[0] ?? ".",
    packages: [],
    args: passed,
    // Without `run`, the start of a command's name will do.
    needsNoTask: !isRun && ownCommands.some((command) => command.startsWith(name)),
  };
}

/** The script's lines as shell commands. Undefined if it calls PHP code, which only Composer can do. */
function commandsOf(lines: readonly string[]): string[] | undefined {
  const commands: string[] = [];
  let variables = "";
  for (const line of lines.filter((each) => each !== "Composer\\Config::disableProcessTimeout")) {
    const [, name, value = ""] = /^@putenv (\w+)=(.*)$/.exec(line) ?? [];
    if (/^[\w\\]+(?:::\w+|\\\w+Command)$/.test(line) || (variables && /[;&|]/.test(line))) return undefined;
    if (name !== undefined) variables += `${name}=${quote(value)} `;
    else commands.push(variables + withoutMarks(line));
  }
  return commands;
}

const withoutMarks = (line: string) =>
  line
    .replace(/ @(?:no_)?additional_args\b/, "")
    .replace(/^@(?=php |composer )/, "")
    .replace(/^@(\S+)( .*)?/, (_, name, args = "") => `composer run ${name}${args && ` --${args}`}`);

async function tasksIn(project: ProjectFiles, folder: string) {
  const manifest = await readComposerJson(project, folder);
  if (!manifest) return undefined;
  const tasks = new Map<string, Task>();
  for (const [name, lines] of Object.entries(manifest.scripts ?? {})) {
    const commands = commandsOf([lines].flat());
    const aliases = manifest["scripts-aliases"]?.[name] ?? [];
    if (commands) for (const each of [name, ...aliases]) tasks.set(each, { before: [], commands, after: [] });
  }
  return tasks;
}

/** Any other plugin may bring commands. */
const addsNoCommand = /^(?:pestphp\/|phpstan\/|dealerdirect\/|php-http\/|infection\/|composer\/)/;
/** The commands of plugins that people install for all of their projects. */
const ofGlobalPlugins = words("normalize unused diff");

const inventory: TaskInventory = {
  noun: "script",
  async namesIn(project, path) {
    const manifest = await readComposerJson(project, posix.dirname(path));
    const names = [
      ...Object.keys(manifest?.scripts ?? {}),
      ...Object.values(manifest?.["scripts-aliases"] ?? {}).flat(),
    ];
    const allowed = manifest?.config?.["allow-plugins"];
    const hasPlugins = allowed === true || Object.keys(allowed ?? {}).some((name) => !addsNoCommand.test(name));
    const mayHave = (name: string) =>
      ofGlobalPlugins.includes(name) || names.some((each) => each.startsWith(name) && !each.includes(":"));
    return { names: new Set(names), mayHave: (name) => !manifest || hasPlugins || mayHave(name) };
  },
  definedOn(line) {
    const [, name, body] = /^"([^"]+)"\s*:(.*)/.exec(line.trim()) ?? [];
    return name === undefined ? undefined : { name, body: body?.replace(/,$/, "").trim() };
  },
};

export const composer: TaskRunner = {
  name: "composer",
  programs: ["composer", "composer.phar"],
  customaryNames: {
    ...Object.fromEntries(words("phpunit pest").map((name) => [name, "test"])),
    ...Object.fromEntries(words("phpstan stan psalm analyse analyze").map((name) => [name, "typecheck"])),
    ...Object.fromEntries(words("phpcs cs-check cs:check").map((name) => [name, "lint"])),
    qa: "check",
  },
  readCall: (_, args) => readCall(args),
  files: {
    call: ["composer", "run"],
    names: ["composer.json"],
    appendsArguments: true,
    looksIn: "folder",
    tasksIn,
    inventory,
  },
};
