import { isUtf8 } from "node:buffer";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { maskSecrets } from "@crossexamine/core";

/** Makes a disposable copy fit for a CLI seat to read: secrets are masked in place, and links, which may lead out, go. */
export async function maskFolder(folder: string, secrets: readonly string[]): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await maskFolder(path, secrets);
    else if (entry.isFile()) await maskFile(path, secrets);
    else await rm(path);
  }
}

async function maskFile(path: string, secrets: readonly string[]): Promise<void> {
  const bytes = await readFile(path);
  if (bytes.includes(0)) return;
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(encoding);
  const masked = maskSecrets(text, secrets);
  if (masked !== text) await writeFile(path, masked, encoding);
}
