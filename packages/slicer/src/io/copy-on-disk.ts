import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type OpenFile, readBytes } from "./lines.ts";

/** A document's format opens its file by path, so content from memory is put in a private folder while it is read. */
export async function withCopyOnDisk(
  name: string,
  content: OpenFile,
  use: (path: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "slicer-"));
  try {
    const path = join(folder, basename(name, ".zst") || "transcript");
    await writeFile(path, await readBytes(content, 0, content.size));
    await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
