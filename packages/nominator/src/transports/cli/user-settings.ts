import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { codeOf, decodeText } from "@crossexamine/core";
import type { Environment } from "@crossexamine/seats";
import { parse } from "jsonc-parser";

export const homeIn = (env: Environment): string => env.HOME || homedir();

/** The named entries of a CLI's own settings file, which may be absent and may hold comments. */
export function pickSettings(path: string, names: readonly string[]): Record<string, unknown> {
  try {
    const entries = Object.entries(parse(decodeText(readFileSync(path), path)) ?? {});
    return Object.fromEntries(entries.filter(([name]) => names.includes(name)));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return {};
    throw error;
  }
}
