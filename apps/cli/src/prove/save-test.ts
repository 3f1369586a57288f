import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import type { TestFile } from "@crossexamine/verifier";

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** Writes a new file and nothing else. The checkout may have links that the state which was judged has not. */
export function saveTest({ path, content }: TestFile, root: string): string {
  const file = join(root, path);
  try {
    const folder = realpathSync(nearestExisting(dirname(file)));
    if (!`${folder}${sep}`.startsWith(join(realpathSync(root), sep))) throw new Error("a link leads out of the folder");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
    return file;
  } catch (cause) {
    const remedy = "The test is in the Case; `cx ledger show` prints it.";
    throw new InputError(`Cannot save the test as ${file}: ${messageOf(cause)}`, remedy, { cause });
  }
}
