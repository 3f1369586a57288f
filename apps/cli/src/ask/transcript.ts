import { extname } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Hearing } from "@crossexamine/council";
import { renderHearingHtml, renderHearingMarkdown } from "@crossexamine/report";
import { toJson } from "../io/print.ts";
import { writeOutputFile } from "../io/report-output.ts";

const renderers = new Map<string, (hearing: Hearing) => string>([
  [".md", renderHearingMarkdown],
  [".html", renderHearingHtml],
  [".json", toJson],
]);

export const defaultTranscriptName = (): string =>
  `crossexamine-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-")}.md`;

/** Throws for a name that has no format, so call it before anything is paid for. */
export function rendererFor(file: string): (hearing: Hearing) => string {
  const renderer = renderers.get(extname(file).toLowerCase());
  if (renderer) return renderer;
  throw new InputError(
    `No transcript format goes by the name ${file}`,
    "End it in .md, .html or .json, and put the question first.",
  );
}

export function saveTranscript(hearing: Hearing, file: string): void {
  writeOutputFile(file, rendererFor(file)(hearing));
  process.stderr.write(`Saved ${file}\n`);
}
