import { dirname, join, normalize } from "node:path";
import { parseEnv } from "node:util";
import { isWithin, secretValues } from "@crossexamine/core";
import { realPathOf, statOf, textOf } from "@crossexamine/ecosystems/kit";
import type { Grants, Sandbox } from "../sandbox/sandbox.ts";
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

/** Whoever edits the repository could make a link of a granted name, which must not lead to another file. */
const envFilesOf = ({ root, envFiles }: Grants) =>
  envFiles
    .map(normalize)
    .filter((path) => isWithin(path, ".") && isRealFolder(root, dirname(path)) && statOf(join(root, path))?.isFile());

/** The values in the granted env files, and the passwords inside them. They must be masked in all that is stored. */
export const grantedValues = (grants: Grants): string[] =>
  envFilesOf(grants)
    .map((path) => readEnvFile(join(grants.root, path)))
    .flatMap((variables) => [...Object.values(variables).flatMap((value) => value ?? []), ...secretValues(variables)]);

export function grantedTo(run: { snapshot: Snapshot; sandbox: Sandbox; useGrants?: boolean }): Granted {
  const { root, remote } = run.snapshot.repository;
  const { grants } = run.sandbox;
  if (!grants || grants.root !== root || remote || run.useGrants === false) return noGrants;
  const ports = [...new Set(grants.ports)].sort((a, b) => a - b);
  return { ports, envFiles: envFilesOf(grants), values: grantedValues(grants) };
}
