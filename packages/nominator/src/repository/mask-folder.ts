import { isUtf8 } from "node:buffer";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isSecretFile, maskSecrets } from "@crossexamine/core";

/**
 * Makes a disposable copy fit for a CLI seat to read. Secrets are masked in place. Secret files go, and so do links, which
 * may lead out, and binary files, which cannot be masked.
 */
export const maskFolder = (folder: string, secrets: readonly string[]): Promise<void> =>
  maskBelow(folder, ".", secrets);

async function maskBelow(root: string, folder: string, secrets: readonly string[]): Promise<void> {
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await maskBelow(root, path, secrets);
    else if (entry.isFile()) await maskFile(root, path, secrets);
    else await rm(join(root, path));
  }
}

async function maskFile(root: string, name: string, secrets: readonly string[]): Promise<void> {
  const path = join(root, name);
  const bytes = await readFile(path);
  if (bytes.includes(0) || isSecretFile(name, () => bytes.toString())) return rm(path);
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(encoding);
  const masked = maskSecrets(text, secrets);
  if (masked !== text) await writeFile(path, masked, encoding);
}
