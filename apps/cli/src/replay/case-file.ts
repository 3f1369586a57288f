import { readFileSync, statSync } from "node:fs";
import { Case, decodeText, InputError, messageOf } from "@crossexamine/core";
import * as z from "zod/mini";

const largestFile = 256 * 1024 * 1024;
const CaseList = z.object({ cases: z.array(z.unknown()) });

function readJson(file: string): unknown {
  const remedy = "Give a Case as JSON, or the output of --json. For a bundle, use `cx bundle verify`.";
  if (statSync(file).size > largestFile) throw new InputError(`${file} is too large for a Case`, remedy);
  try {
    return JSON.parse(decodeText(readFileSync(file), file));
  } catch (cause) {
    const why = cause instanceof SyntaxError ? "it is not JSON" : messageOf(cause);
    throw new InputError(`${file} cannot be read: ${why}`, remedy, { cause });
  }
}

/** One Case, or those in the output of `--json`. */
export function readCases(file: string): Case[] {
  const json = readJson(file);
  const listed = CaseList.safeParse(json).data?.cases ?? [json];
  if (listed.length === 0) throw new InputError(`${file} holds no Case`, "Give a report with at least one.");
  return listed.map((candidate) => {
    const { data, error } = Case.safeParse(candidate);
    if (data) return data;
    const field = error.issues[0]?.path.join(".") || "its content";
    throw new InputError(`${file} holds no valid Case: ${field} is missing or invalid`, "Give the output of --json.");
  });
}
