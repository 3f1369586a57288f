import * as z from "zod/mini";
import type { ReportFormat } from "./formats.ts";

// Files that earlier releases wrote must be recognised too, so none of these marks may change.

const jsonFits = (schema: z.ZodMiniType) => (text: string) => {
  try {
    return schema.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
};

const isOurPage = (text: string) =>
  text.startsWith("<!doctype html>\n") && text.includes('<header><p class="brand">Crossexamine</p>');
const isHearingPage = (text: string) => isOurPage(text) && text.includes("<title>Crossexamine: Cross-examination<");

/** A person's own file may open with the same heading, or be a report to which they have added a section. */
function isMarkdownReport(text: string): boolean {
  let fence: string | undefined;
  const headings: string[] = [];
  for (const line of text.split("\n")) {
    if (fence === undefined && line.startsWith("#")) headings.push(line);
    else if (fence === undefined) fence = /^`{3,}(?=\w*$)/.exec(line)?.[0];
    else if (line === fence) fence = undefined;
  }
  const sections = headings.slice(1);
  const hasTally = /^## Crossexamine\n\n\*\*\d+ claims?: \d+ proven/.test(text);
  const isOfStudies = text.startsWith("## Crossexamine\n") && sections[0]?.startsWith("### Study: `");
  const isEmpty = text === "## Crossexamine\n";
  return (hasTally || isOfStudies || isEmpty) && sections.every((line) => /^### [^:\n]{1,64}: /.test(line));
}

const sarifRun = z.object({ tool: z.object({ driver: z.object({ name: z.literal("Crossexamine") }) }) });

const reports: Record<ReportFormat, (text: string) => boolean> = {
  json: jsonFits(
    z.object({ schemaVersion: z.int(), summary: z.object({ refuted: z.int() }), cases: z.array(z.unknown()) }),
  ),
  md: isMarkdownReport,
  html: (text) => isOurPage(text) && !isHearingPage(text),
  sarif: jsonFits(z.object({ runs: z.tuple([sarifRun]) })),
};

const list = z.array(z.unknown());

const hearings = {
  json: jsonFits(z.object({ question: z.string(), chairman: z.object({}), failures: list, calls: list })),
  md: (text: string) =>
    text.startsWith("# Cross-examination\n\n") && /\n\d+ calls?, [\d,]+ tokens\.\n$/.test(text.slice(-80)),
  html: isHearingPage,
};

/** Whether the text is a report in that format, from this release or an earlier one. */
export const isReport = (text: string, format: ReportFormat): boolean => reports[format](text);

/** The same for the transcript of a hearing. */
export const isHearingTranscript = (text: string, format: keyof typeof hearings): boolean => hearings[format](text);
