import { mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** File contents by relative path. An object is written as JSON; text that starts with `#!` is executable. */
export type Files = Record<string, string | Uint8Array | object>;

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    const data = typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data, { mode: typeof data === "string" && data.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** File times move in steps. This returns once a file in that folder would be later than any that was written before. */
export function awaitNextFileTime(folder: string): void {
  const probe = join(folder, ".file-time");
  const stamp = () => {
    writeFileSync(probe, "now");
    return statSync(probe).mtimeMs;
  };
  const first = stamp();
  while (stamp() <= first) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  rmSync(probe);
}

/** A folder that is removed when the running test ends. */
export function tempDir(files: Files = {}): string {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "cxtest-")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(path, files);
  return path;
}
