import { extname } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Hearing } from "@crossexamine/council";
import { isHearingTranscript, renderHearingHtml, renderHearingMarkdown } from "@crossexamine/report";
import { checkOutputFile, type OutputKind, writeOutputFile } from "../io/output-file.ts";
import { toJson } from "../io/print.ts";

const renderers = { md: renderHearingMarkdown, html: renderHearingHtml, json: toJson };
const formats = ["md", "html", "json"] as const;

export const defaultTranscriptName = (): string =>
  `crossexamine-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-")}.md`;

function kindOf(file: string): OutputKind & { render(hearing: Hearing): string } {
  const format = formats.find((each) => extname(file).toLowerCase() === `.${each}`);
  if (!format) {
    throw new InputError(
      `No transcript format goes by the name ${file}`,
      "End it in .md, .html or .json, and put the question first.",
    );
  }
  const recognises = (content: Buffer) => isHearingTranscript(content.toString(), format);
  return { name: "a transcript of `cx ask`", recognises, render: renderers[format] };
}

/** Call it before anything is paid for. */
export const checkTranscriptFile = (file: string): void => checkOutputFile(file, kindOf(file));

export function saveTranscript(hearing: Hearing, file: string): void {
  const kind = kindOf(file);
  writeOutputFile(file, kind, kind.render(hearing));
  process.stderr.write(`Saved ${file}\n`);
}
