import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { userStateDir } from "@crossexamine/settings";
import { digest, keepNewest, writeWhole } from "@crossexamine/watchdog/internal";
import { parseFields, string } from "./json.ts";

type Environment = Parameters<typeof userStateDir>[0];

/** Why the hook let a turn or a commit pass unexamined. */
export interface HookError {
  /** When it last happened, in ISO 8601. */
  at: string;
  /** `start`, `stop`, `commit`, `second seat`, or `payload` if the event could not be read. */
  event: string;
  cwd: string;
  message: string;
  /** Absent for a fault of Crossexamine's own. */
  remedy?: string;
}

const keptErrors = 20;
const keptCharacters = 2_000;

const folderOf = (env: Environment) => join(userStateDir(env), "hook-errors");

/** One file for each cause, so that a frequent one crowds out no other. The text must be free of secrets. */
export function keepError(error: Omit<HookError, "at">, env: Environment): void {
  const kept = { ...error, at: new Date().toISOString(), message: error.message.slice(0, keptCharacters) };
  try {
    writeWhole(join(folderOf(env), `${digest([kept.event, kept.cwd, kept.message])}.json`), JSON.stringify(kept));
    keepNewest(folderOf(env), keptErrors);
  } catch {
    // There is nowhere left to report to, and the agent must not hear of it.
  }
}

function readError(path: string): HookError[] {
  const stored = parseFields(readFileSync(path, "utf8")) ?? {};
  const [at, event, cwd, message] = [stored.at, stored.event, stored.cwd, stored.message].map(string);
  if (!at || !event || !message) return [];
  return [{ at, event, cwd: cwd ?? "", message, remedy: string(stored.remedy) }];
}

function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Newest first. */
export function readRecentErrors(env: Environment): HookError[] {
  const folder = folderOf(env);
  return orNone(() => readdirSync(folder))
    .flatMap((name) => orNone(() => readError(join(folder, name))))
    .sort((a, b) => b.at.localeCompare(a.at));
}
