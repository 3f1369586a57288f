import { dirname } from "node:path";
import * as z from "zod/mini";
import { landsIn } from "../files.ts";
import { readSetting } from "../json/parse.ts";

/** The decision that a file of decisions by folder has for this one. Of those that cover it, the longest path counts. */
export function trustIn(file: string, folder: string): unknown {
  const [rule] = Object.entries(z.record(z.string(), z.unknown()).safeParse(readSetting(file)).data ?? {})
    .filter(([path, trust]) => trust !== null && landsIn(folder, trust === "TRUST_PARENT" ? dirname(path) : path))
    .sort(([a], [b]) => b.length - a.length);
  return rule?.[1];
}

/** Gemini CLI and Qwen Code keep their trusted folders alike. */
export const isListedAsTrusted = (file: string, folder: string): boolean =>
  ["TRUST_FOLDER", "TRUST_PARENT"].includes(String(trustIn(file, folder)));
