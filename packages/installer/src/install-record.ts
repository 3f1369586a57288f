import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { xdgFolder } from "./files.ts";
import type { Environment } from "./model.ts";

/** What uninstalling cannot tell from the files themselves. It holds none of their content, which may include keys. */
const InstallRecord = z.object({
  createdFolders: z.array(z.string()),
  createdFiles: z.array(z.string()),
  /** The `EmptyParts` of each settings file, by its path. */
  hollows: z.record(z.string(), z.record(z.string(), z.string())),
  /** The files that were given the commit gate. */
  gates: z._default(z.array(z.string()), () => []),
});
export type InstallRecord = z.infer<typeof InstallRecord>;

export const recordPathOf = (env: Environment): string =>
  join(xdgFolder(env, "XDG_STATE_HOME", ".local/state"), "crossexamine", "installed.json");

export function readRecord(path: string): InstallRecord {
  try {
    return InstallRecord.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    // Without a record the hook is still removed; only an empty folder or bracket may differ.
    return { createdFolders: [], createdFiles: [], hollows: {}, gates: [] };
  }
}
