import { maskSecrets, messageOf, secretValues } from "@crossexamine/core";
import { renderNotice } from "@crossexamine/report";
import { userStateDir } from "@crossexamine/settings";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import { fields, string } from "../json.ts";

type Environment = Parameters<typeof userStateDir>[0];

/** Why the hook let a turn or a commit pass unexamined. */
export interface HookError {
  /** When it last happened, in ISO 8601. */
  at: string;
  /** `start`, `stop`, `commit`, `second seat`, or `payload` if the event could not be read. */
  event: string;
  cwd: string;
  message: string;
  /** A fault of Crossexamine's own has no remedy. */
  remedy?: string;
}

const keptErrors = 20;
const keptCharacters = 2_000;

const folderOf = (env: Environment) => openStateFolder(userStateDir(env), "hook-errors");

/** Keeps a fault for `cx doctor`, with secrets masked. It never throws. */
export function keepFault(error: unknown, { kind, cwd }: { kind: string; cwd: string }, env = process.env): void {
  const masked = (text: string) => maskSecrets(text, secretValues(env));
  const remedy = string(fields(error).remedy);
  // An error without a remedy is a fault of ours, and its stack helps to find it.
  const text = (remedy === undefined && string(fields(error).stack)) || messageOf(error);
  const message = masked(text).slice(0, keptCharacters);
  const kept: HookError = { at: new Date().toISOString(), event: kind, cwd, message, remedy: remedy && masked(remedy) };
  try {
    // Each cause has one file, so that a frequent cause crowds out no other.
    folderOf(env).write(`${fileNameFor([kind, cwd, message])}.json`, kept);
    folderOf(env).keepNewest(keptErrors);
  } catch {
    // There is nowhere left to report to, and the agent must not hear of it.
  }
}

/** A cause that comes back after this long is told again. */
const told = { causes: 100, ms: 7 * 24 * 60 * 60 * 1000 };

/** Keeps a fault that left a turn or a commit unexamined. The first time, it returns a notice for the user. */
export function keepAndTell(
  error: unknown,
  event: { kind: string; cwd: string },
  env = process.env,
): string | undefined {
  keepFault(error, event, env);
  const [cause = ""] = maskSecrets(messageOf(error), secretValues(env)).split("\n");
  const folder = openStateFolder(userStateDir(env), "told-errors");
  try {
    folder.keepNewest(told.causes, told.ms);
    // Times and process ids do not make it another cause.
    if (!folder.createOnce(fileNameFor([event.cwd, cause.replace(/\d+/g, "")]))) return undefined;
  } catch {
    // A full disk may be the very cause, and is then told each time.
  }
  return renderNotice([], [`Nothing was checked. ${cause.slice(0, 300).replace(/\.?$/, ".")} See: cx doctor`]);
}

function asHookError(data: unknown): HookError[] {
  const stored = fields(data);
  const [at, event, cwd, message] = [stored.at, stored.event, stored.cwd, stored.message].map(string);
  if (!at || !event || !message) return [];
  return [{ at, event, cwd: cwd ?? "", message, remedy: string(stored.remedy) }];
}

/** The faults that were kept, newest first. */
export function readRecentErrors(env: Environment): HookError[] {
  const folder = folderOf(env);
  return folder
    .names()
    .flatMap((name) => asHookError(folder.read(name)))
    .sort((a, b) => b.at.localeCompare(a.at));
}
