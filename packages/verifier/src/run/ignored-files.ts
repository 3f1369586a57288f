import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { holdsSecret, isSecretFile, isWithin } from "@crossexamine/core";
import { isSource } from "@crossexamine/ecosystems";
import { namesIn, statOf } from "@crossexamine/ecosystems/kit";
import { isReadable } from "../snapshot/working-files.ts";
import { isRealFolder } from "./files.ts";

/** Hidden files, keys, local settings, and whatever is named after a secret. */
const secretName =
  /(?:^|\/)(?:\.|id_[a-z\d]+$)|\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|gpg|asc|kdbx|tfvars|tfstate)$|\.local\b|secret|credential|token|passw|cookie|(?<![a-z])(?:keys?|auth)(?![a-z])/i;
const fixtureFolder = /(?:^|\/)(?:_{0,2}(?:fixtures?|snapshots)_{0,2}|test[-_]?data|goldens?)(?:\/|$)/;
const generatedMark =
  /@generated|\b(?:auto-?|code |file |automatically )generated\b|\bgenerated (?:by|from)\b|do not edit/i;
/** Each of these files is searched for secrets before every run. */
const most = { files: 500, bytes: 4 * 1024 * 1024 };

/** Generated settings are short. A longer file is code, and too slow to search before every run. */
const largestSettings = 32 * 1024;

const hasSecretName = (path: string) => isSecretFile(path) || secretName.test(path);

const holdsNoSecret = (root: string, path: string) => !holdsSecret(readFileSync(join(root, path), "utf8"));

const isSmallFile = (root: string, path: string) => {
  const stats = statOf(join(root, path));
  return !!stats?.isFile() && stats.size <= most.bytes && isReadable(join(root, path));
};

function startOf(file: string): string {
  const [start, descriptor] = [Buffer.alloc(400), openSync(file, "r")];
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString();
}

/** Source code that says in its first lines that a program wrote it. */
export function isGeneratedSource(root: string, path: string): boolean {
  if (!isSource(path) || hasSecretName(path) || !isSmallFile(root, path)) return false;
  const file = join(root, path);
  return (
    generatedMark.test(startOf(file)) && ((statOf(file)?.size ?? 0) > largestSettings || holdsNoSecret(root, path))
  );
}

function* filesBelow(root: string, path: string): Generator<string> {
  if (!statOf(join(root, path))?.isDirectory()) yield path;
  else for (const name of namesIn(join(root, path))) yield* filesBelow(root, join(path, name));
}

/** Of the ignored paths that are otherwise hidden, the fixtures and the named files, unless they may hold a secret. */
export function chooseHarmless(root: string, hidden: string[], named: readonly string[] = []): string[] {
  const chosen = new Set<string>();
  const left = { ...most };
  const consider = (path: string) => {
    left.files -= 1;
    if (!isSmallFile(root, path) || !isRealFolder(root, dirname(path))) return;
    const size = statOf(join(root, path))?.size ?? 0;
    if (size > left.bytes) return;
    left.bytes -= size;
    if (!hasSecretName(path) && holdsNoSecret(root, path)) chosen.add(path);
  };
  for (const path of named.map(normalize)) if (hidden.some((each) => isWithin(path, each))) consider(path);
  for (const fixture of hidden.filter((path) => fixtureFolder.test(path))) {
    for (const path of filesBelow(root, fixture)) {
      if (left.files <= 0) break;
      consider(path);
    }
  }
  return [...chosen].sort();
}
