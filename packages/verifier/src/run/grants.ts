import { dirname, join, normalize } from "node:path";
import { parseEnv } from "node:util";
import { isWithin, secretValues } from "@crossexamine/core";
import { realPathOf, statOf, textOf } from "@crossexamine/ecosystems/kit";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { isRealFolder } from "./files.ts";

/** The part of a sandbox's grants that one run gets. */
export interface Granted {
  ports: number[];
  /** Those that exist, by path from the root. */
  envFiles: string[];
  /** What the files set. */
  values: string[];
}

export const noGrants: Granted = { ports: [], envFiles: [], values: [] };

/** The variables that an env file sets. Something that is not a file, such as a pipe, is not read. */
export function readEnvFile(path: string): Record<string, string | undefined> {
  const file = realPathOf(path);
  return file && statOf(file)?.isFile() ? { ...parseEnv(textOf(file) ?? "") } : {};
}

export function grantedTo(run: { snapshot: Snapshot; sandbox: Sandbox; useGrants?: boolean }): Granted {
  const { root, remote } = run.snapshot.repository;
  const { grants } = run.sandbox;
  if (!grants || grants.root !== root || remote || run.useGrants === false) return noGrants;
  // Whoever edits the repository could make a link of that name, which must not lead to another file.
  const envFiles = grants.envFiles
    .map(normalize)
    .filter((path) => isWithin(path, ".") && isRealFolder(root, dirname(path)) && statOf(join(root, path))?.isFile());
  const values = envFiles
    .map((path) => readEnvFile(join(root, path)))
    .flatMap((variables) => [...Object.values(variables).flatMap((value) => value ?? []), ...secretValues(variables)]);
  return { ports: [...new Set(grants.ports)].sort((a, b) => a - b), envFiles, values };
}
