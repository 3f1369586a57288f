import type { Case, Study } from "@crossexamine/core";
import { isSource } from "@crossexamine/ecosystems";
import { presentForPosting } from "../selection.ts";
import { plural } from "../text.ts";
import type { CaseView } from "../wording/case.ts";
import type { HuntView } from "../wording/hunt.ts";
import { describeStop } from "../wording/study.ts";
import { block, bullets, code, folded, markdownTable, paragraphs, prose, wholeBlock } from "./inert.ts";

/** `more` is added where there is room. */
export interface Section {
  brief: string;
  more: string;
}

const shownFailures = 5;
const shownRows = 50;
const shownLines = 80;

/** GitHub knows a language by the extensions of its files. */
const languageOf = (path: string) => (isSource(path) ? path.split(".").at(-1) : undefined);

/** A longer test would crowd the other Cases out of a comment. */
const longestTest = 12_000;

/** A part of a test would not run, so it is given whole or not at all. */
function testBlock({ title, content }: NonNullable<CaseView["test"]>): string {
  const whole = content.length <= longestTest ? wholeBlock(content, languageOf(title)) : undefined;
  return paragraphs(prose(title), whole ?? block("It cannot be shown here as it is. The JSON report has it.", 1));
}

function factsOf({ evidence, failures: { label, lines }, hunt }: CaseView): string[] {
  const runs = evidence
    .filter(({ isMinor }) => !isMinor)
    .flatMap(({ command, result, matches }) => [
      `${command ? `${code(command)}: ` : ""}${prose(result)}`,
      ...matches.map(code),
    ]);
  return [
    ...lines.slice(0, shownFailures).map((line) => `${label}: ${code(line)}`),
    ...(lines.length > shownFailures ? [`and ${lines.length - shownFailures} more`] : []),
    ...runs,
    ...(hunt?.culprit ? [prose(hunt.culprit)] : []),
  ];
}

function searchOf({ seat, caveat, hypotheses, attempts }: HuntView): string {
  return paragraphs(
    prose(seat),
    hypotheses.length > 0 && `${caveat}:`,
    hypotheses.map((hypothesis, index) => `${index + 1}. ${prose(hypothesis)}`).join("\n"),
    bullets(attempts.map(({ title, label, reason }) => `${title}: **${label}**. ${prose(reason)}`)),
  );
}

export function caseSection(shown: Case, settledOnly: boolean): Section {
  const view = presentForPosting(shown);
  const { standing, place, quote, gates, test, hunt, rerun } = view;
  const heading = [`### ${standing.label}:`, place && code(place), quote.lead, code(quote.text)]
    .filter(Boolean)
    .join(" ");
  const gateRows = gates.map(({ name, label, detail = "" }) => [name, label, detail]);
  return {
    brief: paragraphs(heading, prose(view.reason)),
    more: paragraphs(
      bullets([...factsOf(view), ...view.remarks.map(prose), rerun ? `Run it again: ${code(rerun)}` : code(view.tags)]),
      test && folded("The test", testBlock(test)),
      gates.length > 0 &&
        folded(plural(gates.length, "gate"), markdownTable([["gate", "status", "detail"], ...gateRows])),
      hunt && !settledOnly && folded("The seat's search", searchOf(hunt)),
    ),
  };
}

export function studySection(study: Study): Section {
  const { name, caseId, headline, figures, tables, listings, notes } = study;
  const tableBlocks = tables.map(({ title, columns, rows }) =>
    paragraphs(
      prose(title),
      markdownTable([columns, ...rows.slice(0, shownRows)]),
      rows.length > shownRows && `And ${plural(rows.length - shownRows, "more row")}.`,
    ),
  );
  const listingBlocks = listings.map(({ title, text }) => paragraphs(prose(title), block(text, shownLines)));
  return {
    brief: paragraphs(
      `### Study: ${code(name)}${caseId ? ` of Case ${code(caseId)}` : ""}`,
      prose(headline),
      describeStop(study),
    ),
    more: paragraphs(
      bullets(figures.map(({ label, value }) => prose(`${label}: ${value}`))),
      folded("Details", paragraphs(...tableBlocks, ...listingBlocks)),
      ...notes.map(prose),
    ),
  };
}
