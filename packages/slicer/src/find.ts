import { realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, resolve, sep } from "node:path";
import type { Problem } from "./errors.ts";
import type { Environment, Format, Search } from "./format.ts";
import { withBuiltIns } from "./formats/index.ts";
import { isWithin } from "./io/files.ts";

import type { SessionDetails } from "./model.ts";

export interface FindOptions {
  /** Where `HOME` and the agents' own home variables are read. Defaults to `process.env`. */
  env?: Environment;
  /** Plugins, searched as well as the built-in formats. */
  formats?: readonly Format[];
  /** Called for a store of sessions that cannot be read. The search goes on. By default it is a process warning. */
  onProblem?: (problem: Problem) => void;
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

const warn = ({ message }: Problem) => process.emitWarning(message);

function searchFor(wanted: string | undefined, { env = process.env, onProblem = warn }: FindOptions): Search {
  const [folder, everywhere] = [resolve(wanted ?? sep), wanted === undefined];
  const forms = [folder, withoutLinks(folder)].flatMap((path) => [path, path.normalize("NFC"), path.normalize("NFD")]);
  const spellings = [...new Set(forms)];
  const isInside = (path: string) => spellings.some((spelling) => isWithin(path, spelling));
  return {
    folder,
    everywhere,
    spellings,
    contains: (cwd) =>
      everywhere || (cwd !== undefined && isAbsolute(cwd) && (isInside(cwd) || isInside(withoutLinks(cwd)))),
    report: (path, message) => onProblem({ path, offset: 0, message }),
    env,
    home: env.HOME || env.USERPROFILE || homedir(),
  };
}

export interface ListedSession extends FoundTranscript, SessionDetails {}

async function sessionsOf(format: Format, search: Search): Promise<ListedSession[]> {
  const found: ListedSession[] = [];
  for (const { path, modifiedAt, ...details } of (await format.discover?.(search)) ?? []) {
    const stats = modifiedAt ? undefined : await stat(path).catch(() => undefined);
    const time = stats?.isFile() && stats.size > 0 ? stats.mtime : modifiedAt;
    if (time) found.push({ path, format: format.name, modifiedAt: time, ...details });
  }
  return found;
}

/** Every agent's main sessions that began in the folder or beneath it, newest first. */
export async function findTranscripts(folder: string, options: FindOptions = {}): Promise<FoundTranscript[]> {
  const found = await discoverSessions(resolve(folder), options);
  return found.map(({ path, format, modifiedAt }) => ({ path, format, modifiedAt }));
}

/** The sessions of one folder or of all, with such details as finding them has shown. */
export async function discoverSessions(folder: string | undefined, options: FindOptions): Promise<ListedSession[]> {
  const search = searchFor(folder, options);
  const found = await Promise.all(withBuiltIns(options.formats).map((format) => sessionsOf(format, search)));
  return found.flat().sort((a, b) => b.modifiedAt.getTime() - a.modifiedAt.getTime() || (a.path < b.path ? -1 : 1));
}
