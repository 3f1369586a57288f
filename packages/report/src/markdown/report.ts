import type { Case } from "@crossexamine/core";
import { describeTally } from "../describe.ts";
import type { Report } from "../schema.ts";
import { describeWithheld, hasTally, isQuietInstruction, postable } from "../selection.ts";
import { totalsTable } from "../totals.ts";
import { explanationOf } from "../wording/explanation.ts";
import { markdownTable, paragraphs, prose } from "./inert.ts";
import { caseSection, type Section, studySection } from "./sections.ts";

export interface MarkdownOptions {
  /** Only what was proven or refuted, with no notes, studies or hypotheses. The totals still count everything. */
  settledOnly?: boolean;
  /** The most bytes that it may have. The default leaves some room in a GitHub comment, which takes 65,536 characters. */
  maxBytes?: number;
}

const costOf = (text: string) => (text ? Buffer.byteLength(text) + "\n\n".length : 0);

const cutNote = (leftOut: number, shortened: number) =>
  `For lack of room: ${leftOut} left out, ${shortened} shortened. The HTML and JSON reports have everything.`;

/** Every section in brief comes before any in full. Each is kept or cut whole, so no fence or tag is left open. */
function fit(sections: readonly Section[], maxBytes: number): string[] {
  const total = sections.reduce((sum, { brief, more }) => sum + costOf(brief) + costOf(more), 0);
  if (total <= maxBytes) return sections.flatMap(({ brief, more }) => [brief, more]);

  let room = maxBytes - costOf(cutNote(sections.length, sections.length));
  const take = (text: string) => {
    if (costOf(text) > room) return false;
    room -= costOf(text);
    return true;
  };
  const kept = sections.slice(
    0,
    [...sections, undefined].findIndex((section) => !section || !take(section.brief)),
  );
  const inFull = kept.map(({ more }) => take(more));
  return [
    ...kept.flatMap(({ brief, more }, index) => (inFull[index] ? [brief, more] : brief)),
    cutNote(sections.length - kept.length, inFull.filter((isFull) => !isFull).length),
  ];
}

/** A proof needs no explaining. The lines are our own words, so they are not made inert. */
function explainedSection(shown: Case, settledOnly: boolean): Section {
  const { brief, more } = caseSection(shown, settledOnly);
  const lines = shown.verdict === "proven" ? [] : explanationOf(shown.reason);
  return { brief, more: paragraphs(more, lines.map(({ label, text }) => `**${label}:** ${text}`).join(" ")) };
}

const plain = (brief: string): Section => ({ brief, more: "" });

export function renderMarkdown(
  report: Report,
  { settledOnly = false, maxBytes = 60_000 }: MarkdownOptions = {},
): string {
  const { title, headline, notes, summary, totals, studies = [] } = report;
  const heading = paragraphs("## Crossexamine", hasTally(report) && `**${describeTally(summary)}**`);
  const cases = postable(report)
    .filter(
      (each) => !isQuietInstruction(each) && (!settledOnly || each.verdict === "proven" || each.verdict === "refuted"),
    )
    .map((each) => explainedSection(each, settledOnly));
  const opening = [title, headline, ...(settledOnly ? [] : [...notes, ...describeWithheld(report)])];
  const sections = [
    ...opening.flatMap((line) => (line ? plain(prose(line)) : [])),
    ...(totals?.length ? [plain(markdownTable(totalsTable(totals)))] : []),
    ...cases,
    ...(settledOnly ? [] : studies.map(studySection)),
  ];
  return `${paragraphs(heading, ...fit(sections, maxBytes - costOf(heading)))}\n`;
}
