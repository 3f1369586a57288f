import type { Case } from "@crossexamine/core";
import pc from "picocolors";
import { describeTally } from "./describe.ts";
import type { Report } from "./schema.ts";
import { hasTally, isHearsay, isQuietInstruction } from "./selection.ts";
import { renderStudy } from "./study.ts";
import { renderCase, type TerminalOptions } from "./terminal-case.ts";
import { oneLine, table } from "./text.ts";
import { totalsTable } from "./totals.ts";
import { explanationOf } from "./wording/explanation.ts";

function listed({ cases, totals }: Report): Case[] {
  const shown = cases.filter((each) => !isQuietInstruction(each) && !isHearsay(each));
  return totals ? shown.filter(({ verdict }) => verdict === "refuted" || verdict === "warning") : shown;
}

/** A Case in full, followed by what its reason means and what can be done about it. */
export function renderExplainedCase(shown: Case, { color = false }: Pick<TerminalOptions, "color"> = {}): string {
  const { dim } = pc.createColors(color);
  const lines = explanationOf(shown.reason).map(({ label, text }) => `    ${dim(`${label}:`)} ${text}`);
  return [renderCase(shown, { color, verbose: true }), ...lines].join("\n");
}

export function renderTerminal(report: Report, options: TerminalOptions = {}): string {
  const { title, headline, totals, summary, studies = [] } = report;
  const colors = pc.createColors(options.color ?? false);
  const shown = options.verbose ? report.cases : listed(report);
  const notes = report.notes.map((note) => oneLine(note, 500));
  if (headline && shown.length + studies.length === 0) return `${[oneLine(headline, 500), ...notes].join("\n")}\n`;

  const withSource = (each: Case) =>
    totals && each.origin.transcript ? `\n    ${colors.dim(oneLine(each.origin.transcript, 500))}` : "";
  const render = options.verbose ? renderExplainedCase : renderCase;
  const blocks = [
    [...(title ? [colors.bold(oneLine(title, 500))] : []), ...notes].join("\n"),
    ...shown.map((each) => render(each, options) + withSource(each)),
    ...studies.map((study) => renderStudy(study, options)),
    totals?.length ? table(totalsTable(totals)).join("\n") : "",
    [headline && oneLine(headline, 500), hasTally(report) && describeTally(summary)].filter(Boolean).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
