import { basename, isAbsolute, join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";

/** One of the folders holds the other. */
export const overlap = (one: string, other: string): boolean => isWithin(one, other) || isWithin(other, one);

/** `path` as seen from `cwd`; unchanged where the folder is not known. */
export const locate = (cwd: string | undefined, path: string): string =>
  cwd === undefined || isAbsolute(path) || /^[~$]/.test(path) ? path : join(cwd, path);

/** `path` is `tail`, or ends with it at a folder boundary. */
export const endsWithPath = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** Agents call the same thing `./a/`, `a/` and `a`. */
export const tidyPath = (path: string): string => path.replace(/^(\.\/)+/, "").replace(/(?<!\/)\/+$/, "");

export function mentionsFile(text: string, path: string): boolean {
  return new RegExp(`(?<![\\w.-])${escapeRegExp(basename(path))}(?![\\w-]|\\.\\w)`).test(text);
}
