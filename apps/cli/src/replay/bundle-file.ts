import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import { BundleRefusal, bundleLimits } from "@crossexamine/ledger/bundle";

/** The size is checked before anything is read. */
export function readBundleFile(file: string): Buffer {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new InputError(`There is no bundle at ${file}`, "Name a file from `cx bundle create`.");
  if (found.size > bundleLimits.archiveBytes) {
    throw new BundleRefusal("too_large", `It is larger than ${bundleLimits.archiveBytes / 1024 / 1024} MiB.`);
  }
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new InputError(`Cannot read ${file}: ${messageOf(cause)}`, "Check its permissions.", { cause });
  }
}

/** Every bundle opens with the header of an attestation. */
const bundleStart = /^PK.{28}attestations\//s;

function mayReplace(file: string): boolean {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return true;
  if (!found.isFile() || found.size > bundleLimits.archiveBytes) return false;
  return found.size === 0 || bundleStart.test(readFileSync(file).toString("latin1", 0, 64));
}

export function writeBundleFile(file: string, archive: Uint8Array): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    if (!mayReplace(file)) throw new Error("it exists, and is not a bundle");
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, archive);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (cause) {
    throw new InputError(`Cannot write ${file}: ${messageOf(cause)}`, "Choose another place with --out.", { cause });
  }
}
