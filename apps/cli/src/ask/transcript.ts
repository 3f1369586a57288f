import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import type { Hearing } from "@crossexamine/council";
import { renderHearingMarkdown } from "@crossexamine/report";
import { toJson } from "../io/print.ts";

export const defaultTranscriptName = (): string =>
  `crossexamine-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-")}.md`;

/** Fails before anything is paid for. */
export function checkTranscriptName(file: string): void {
  if ([".md", ".json"].includes(extname(file).toLowerCase())) return;
  throw new InputError(
    `No transcript format goes by the name ${file}`,
    "End it in .md or .json, and put the question first.",
  );
}

export function saveTranscript(hearing: Hearing, file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, extname(file).toLowerCase() === ".json" ? toJson(hearing) : renderHearingMarkdown(hearing));
  } catch (cause) {
    throw new InputError(`Cannot write ${file}: ${messageOf(cause)}`, "Choose another place.", { cause });
  }
  process.stderr.write(`Saved ${file}\n`);
}
