import { isUtf8 } from "node:buffer";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { codeOf, InputError, isWithin, messageOf } from "@crossexamine/core";
import type { Environment } from "./model.ts";

export const homeOf = (env: Environment): string => env.HOME || homedir();

export function xdgFolder(env: Environment, variable: string, fallback: string): string {
  const folder = env[variable];
  return folder && isAbsolute(folder) ? folder : join(homeOf(env), fallback);
}

const isAbsent = (error: unknown) => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** Undefined if there is no such file. */
function ifPresent<Result>(path: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (cause) {
    if (isAbsent(cause)) return undefined;
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, "Make it a readable file.", { cause });
  }
}

export const readBytes = (path: string): Buffer | undefined => ifPresent(path, () => readFileSync(path));

export const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

/** Keeps a byte order mark. Refuses what could not be written back byte for byte. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  if (bytes && !isText(bytes)) throw new InputError(`${path} is not UTF-8 text`, "Save it as UTF-8.");
  return bytes?.toString();
}

export const isLink = (path: string): boolean => ifPresent(path, () => lstatSync(path))?.isSymbolicLink() ?? false;

/** Where a write to the path would land, even if the file, or the target of its link, does not exist yet. */
export function realLocation(path: string): string {
  const existing = ifPresent(path, () => realpathSync(path));
  if (existing) return existing;
  const folder = realLocation(dirname(path));
  return isLink(path) ? realLocation(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Whether a write to the path would land inside the folder, once links are followed. */
export const landsIn = (path: string, folder: string): boolean => isWithin(realLocation(path), realLocation(folder));

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const isOnPath = (program: string, env: Environment): boolean =>
  (env.PATH ?? "").split(delimiter).some((folder) => isAbsolute(folder) && isExecutable(join(folder, program)));

/** An identical copy does not count, since a run that was killed while it moved the file aside leaves one. */
export const isTakenByAnother = (place: string, file: string): boolean =>
  existsSync(place) && readBytes(place)?.toString("latin1") !== readBytes(file)?.toString("latin1");
