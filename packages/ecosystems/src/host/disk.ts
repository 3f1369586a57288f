import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { dirname, join, resolve } from "node:path";

// A path that is absent or unreadable gives nothing here, since any part of a toolchain may be missing.

function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const namesIn = (folder: string): string[] => orUndefined(() => readdirSync(folder)) ?? [];

export const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

export const textOf = (path: string): string | undefined => orUndefined(() => readFileSync(path, "utf8"));

export const jsonOf = (path: string): unknown => orUndefined(() => JSON.parse(readFileSync(path, "utf8")));

export const realPathOf = (path: string): string | undefined => orUndefined(() => realpathSync.native(path));

/** It does not follow a link. */
export const statOf = (path: string | Buffer): Stats | undefined =>
  orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));

/** Every place that the links from a program pass through. */
export function linkChain(program: string): string[] {
  const chain = [program];
  for (let link = program; chain.length < 10 && statOf(link)?.isSymbolicLink(); chain.push(link)) {
    link = resolve(realPathOf(dirname(link)) ?? dirname(link), readlinkSync(link));
  }
  return chain;
}
