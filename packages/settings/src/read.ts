import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { codeOf, InputError, messageOf } from "@crossexamine/core";
import { parseDocument } from "./document.ts";
import { explain, type FileKind } from "./explain.ts";
import { type Environment, homeOf, repositorySettingsFile, userSettingsPath } from "./locations.ts";
import { type RepositorySettings, repositorySchema, type UserSettings, userSchema } from "./schema.ts";

const repositoryFile = {
  schema: repositorySchema,
  other: {
    schema: userSchema,
    location: "your own settings, crossexamine/config.json in $XDG_CONFIG_HOME or ~/.config",
    why: "because only the user may set it",
  },
};

const userFile = {
  schema: userSchema,
  other: {
    schema: repositorySchema,
    location: `${repositorySettingsFile} at the repository's root`,
    why: "because each repository has its own",
  },
};

function parse<Value>(
  content: string | Uint8Array | undefined,
  label: string,
  kind: FileKind<Value>,
): Value | undefined {
  const document = content === undefined ? undefined : parseDocument(content, label);
  if (!document) return undefined;
  const result = kind.schema().safeParse(document.value);
  if (!result.success) throw explain(document, kind, result.error.issues);
  return result.data;
}

function readIfPresent(path: string): Uint8Array | undefined {
  try {
    return readFileSync(path);
  } catch (cause) {
    if (codeOf(cause) === "ENOENT" || codeOf(cause) === "ENOTDIR") return undefined;
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, "Make it a readable file or remove it.", {
      cause,
    });
  }
}

/** As in an `import`, what starts with neither a dot nor a slash is a package, unless it is plainly a script. */
const relativePath = /^\.\.?\/|^[^@/].*\.[cm]?[jt]s$/;

function resolvePlugin(plugin: string, settingsPath: string, env: Environment): string {
  if (plugin.startsWith("~/")) return join(homeOf(env), plugin.slice(2));
  return relativePath.test(plugin) && !URL.canParse(plugin) ? resolve(dirname(settingsPath), plugin) : plugin;
}

/** The user's settings; none if the file is absent. Paths of plugins, ecosystems and repositories come back absolute. */
export function readUserSettings(env: Environment): UserSettings {
  const path = userSettingsPath(env);
  const { $schema: _, ...settings } = parse(readIfPresent(path), path, userFile) ?? {};
  for (const key of ["plugins", "ecosystems"] as const) {
    if (settings[key]) settings[key] = settings[key].map((plugin) => resolvePlugin(plugin, path, env));
  }
  if (!settings.repositories) return settings;
  const fromHome = (folder: string) => (folder.startsWith("~/") ? join(homeOf(env), folder.slice(2)) : folder);
  const granted = Object.entries(settings.repositories).map(([folder, grants]) => [fromHome(folder), grants]);
  return { ...settings, repositories: Object.fromEntries(granted) };
}

/** `content` is undefined for an absent file; bytes are safer than text. Errors call the file `label`. */
export function parseRepositorySettings(content: string | Uint8Array | undefined, label: string): RepositorySettings {
  const { $schema: _, ...settings } = parse(content, label, repositoryFile) ?? {};
  return settings;
}
