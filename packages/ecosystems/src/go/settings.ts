import { delimiter } from "node:path";
import { textOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";

/** Where `go env -w` writes. */
export const settingsFile = (): string =>
  process.platform === "darwin" ? userFolder.home("Library/Application Support/go/env") : userFolder.config("go/env");

const harmlessSetting = /^(GO(?:PATH|MODCACHE|CACHE|FLAGS|TOOLCHAIN|EXPERIMENT)|CGO_\w+|CC|CXX)=(.*)$/gm;

export function readSettings(): Record<string, string> {
  const lines = (textOf(settingsFile()) ?? "").matchAll(harmlessSetting);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

export const folderNamed = (variable: string): string | undefined =>
  pathVariable(variable) ?? readSettings()[variable]?.split(delimiter)[0];
