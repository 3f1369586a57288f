import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../host/programs.ts";
import type { Installed } from "./types.ts";

/** What the working tree at `root` has installed, and what is on PATH. */
export const installedIn = (root: string): Installed => ({
  hasProgram: (name) => findProgram(name) !== undefined,
  hasPath: (path) => existsSync(join(root, path)),
});
