import { openLedger } from "@crossexamine/ledger";
import type { StudyKind, StudyOutput } from "@crossexamine/studies";
import { masked } from "../io/masked.ts";
import type { OutputKind } from "../io/output-file.ts";
import { findPlace, ledgerFolder } from "../place.ts";

export interface OutputFile extends OutputKind {
  file: string;
  output: StudyOutput;
}

/** A test or a patch bears no mark of its origin, so an earlier one is known by the study that a ledger has of it. */
function wasWritten(text: string, output: StudyOutput, name: string, folders: ReadonlySet<string>): boolean {
  const shown = masked(text);
  return [...folders].some((folder) => {
    const ledger = openLedger(folder);
    try {
      return ledger.studies({ name }).some((study) => masked(output.text(study) ?? "") === shown);
    } finally {
      ledger.close();
    }
  });
}

/** The files that a study's own flags name. */
export async function outputFilesOf(
  { name, outputs = [] }: StudyKind,
  options: { repo?: string } & Record<string, unknown>,
): Promise<OutputFile[]> {
  const named = outputs.filter((output) => typeof options[output.name] === "string");
  if (named.length === 0) return [];
  const folders = new Set([(await findPlace(options.repo)).repository, undefined].map(ledgerFolder));
  return named.map((output) => ({
    output,
    file: String(options[output.name]),
    name: `a result of \`cx study ${name}\``,
    recognises: (content) =>
      output.recognises?.(content.toString()) ?? wasWritten(content.toString(), output, name, folders),
  }));
}
