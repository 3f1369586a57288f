import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "@crossexamine/core";
import { isOurCommand, timeoutSeconds } from "../command.ts";
import { homeOf, readText } from "../files.ts";
import { parseSettings, readSetting } from "../json/parse.ts";
import type { Problem } from "../model.ts";
import type { Agent, HookFormat, Site } from "./agent.ts";
import { allHandlers, type Entry, type Layout, sharedFile, usualLayout } from "./shared-file.ts";
import { inRepository, switchedOff } from "./switches.ts";

// Droid reads hooks from its settings, and from a file of hooks alone. An event in that file hides the same in the settings.

const settingsFile = "settings.json";
const overridingFiles = ["hooks.json", "hooks/hooks.json"];

const entries: Entry[] = [
  { event: "SessionStart", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
  { event: "UserPromptSubmit", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
  {
    event: "PostToolUse",
    runs: "edit",
    matcher: "Create|Edit|MultiEdit|ApplyPatch|Execute|mcp__.*",
    fields: { timeout: timeoutSeconds.edit },
  },
  { event: "Stop", runs: "answer", fields: { timeout: timeoutSeconds.stop } },
];
const events = entries.map(({ event }) => event);

const isSettings = (path: string) => basename(path) === settingsFile;
const layoutOf = (path: string): Layout => (isSettings(path) ? usualLayout : { ...usualLayout, under: [] });
const formatOf = (path: string) => sharedFile(entries, layoutOf(path));

const format: HookFormat = {
  add: (path, ...rest) => formatOf(path).add(path, ...rest),
  remove: (path, ...rest) => formatOf(path).remove(path, ...rest),
  commands: (path, text) => formatOf(path).commands(path, text),
};

const readHooks = (path: string, ...keys: string[]) => readSetting(path, ...layoutOf(path).under, ...keys);

const commandsFor = (event: string, path: string): unknown[] =>
  allHandlers(parseSettings(path, readText(path) ?? ""), event, layoutOf(path)).map(({ command }) => command.value);

const folderOf = (site: Site) => (site.level === "project" && inRepository(site, ".factory")[0]) || site.home;

const hooksFileIn = (folder: string) => overridingFiles.map((name) => join(folder, name)).find(existsSync);

function refuseHarm(site: Site): void {
  const settings = join(folderOf(site), settingsFile);
  const isUsed = (event: string) => !commandsFor(event, settings).every(isOurCommand);
  const hidden = events.find((event) => readHooks(site.path, event) === undefined && isUsed(event));
  if (!hidden) return;
  const message = `An entry in ${site.path} would switch off your "${hidden}" hooks in ${settings}`;
  throw new InputError(message, "Move those into the first file, and try again.");
}

function hiddenEntries(site: Site): Problem[] {
  const file = isSettings(site.path) ? hooksFileIn(folderOf(site)) : undefined;
  const isHidden = (event: string) =>
    file && readHooks(file, event) !== undefined && !commandsFor(event, file).some(isOurCommand);
  if (!events.some(isHidden)) return [];
  const remedy = `Run \`cx init\` again at the ${site.level} level.`;
  return [{ code: "disabled", message: `${file} hides the hook in ${site.path}.`, remedy }];
}

export const droid: Agent = {
  name: "droid",
  title: "Factory Droid",
  home: (env) => join(env.FACTORY_HOME_OVERRIDE || homeOf(env), ".factory"),
  files: { user: settingsFile, project: `.factory/${settingsFile}` },
  overridingFiles,
  format,
  refuseHarm,
  notes: () => [],
  obstacles(site) {
    const folders = [...inRepository(site, ".factory"), site.home];
    const files = folders.flatMap((folder) => [hooksFileIn(folder) ?? [], join(folder, settingsFile)].flat());
    return [...hiddenEntries(site), ...switchedOff(files, ["hooksDisabled"], true, readHooks)];
  },
};
