import { readFileSync, statSync } from "node:fs";
import { type Fields, fields } from "../json.ts";
import { MAX_RECORD_BYTES } from "./lines.ts";

/** A file that holds one object, such as a session's details. It has no fields if it is missing or damaged. */
export function readJsonFile(path: string): Fields {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_RECORD_BYTES ? fields(JSON.parse(readFileSync(path, "utf8"))) : {};
  } catch {
    return {};
  }
}
