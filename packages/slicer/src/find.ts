import { realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import type { Environment, Format, Search } from "./format.ts";
import { withBuiltIns } from "./formats/index.ts";
import { isWithin } from "./io/files.ts";

export interface FindOptions {
  /** Where `HOME` and the agents' own home variables are read. Defaults to `process.env`. */
  env?: Environment;
  /** Plugins, searched as well as the built-in formats. */
  formats?: readonly Format[];
}

export interface FoundTranscript {
  /** Opens with `openTranscript`. A session in a database is `FILE#SESSION`. */
  path: string;
  format: string;
  modifiedAt: Date;
}

/** A folder that no longer exists cannot be resolved, so its path is used as it is. */
function withoutLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

function searchFor(folder: string, env: Environment): Search {
  const forms = [folder, withoutLinks(folder)].flatMap((path) => [path, path.normalize("NFC"), path.normalize("NFD")]);
  const spellings = [...new Set(forms)];
  const isInside = (path: string) => spellings.some((spelling) => isWithin(path, spelling));
  return {
    folder,
    everywhere: false,
    spellings,
    contains: (cwd) => cwd !== undefined && isAbsolute(cwd) && (isInside(cwd) || isInside(withoutLinks(cwd))),
    env,
    home: env.HOME || env.USERPROFILE || homedir(),
  };
}

async function sessionsOf(format: Format, search: Search): Promise<FoundTranscript[]> {
  const found: FoundTranscript[] = [];
  for (const { path, modifiedAt } of (await format.discover?.(search)) ?? []) {
    const stats = modifiedAt ? undefined : await stat(path).catch(() => undefined);
    const time = stats?.isFile() && stats.size > 0 ? stats.mtime : modifiedAt;
    if (time) found.push({ path, format: format.name, modifiedAt: time });
  }
  return found;
}

/** Every agent's main sessions that began in the folder or beneath it, newest first. */
export async function findTranscripts(folder: string, options: FindOptions = {}): Promise<FoundTranscript[]> {
  const search = searchFor(resolve(folder), options.env ?? process.env);
  const found = await Promise.all(withBuiltIns(options.formats).map((format) => sessionsOf(format, search)));
  return found.flat().sort((a, b) => b.modifiedAt.getTime() - a.modifiedAt.getTime() || (a.path < b.path ? -1 : 1));
}
