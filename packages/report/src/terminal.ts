import type { Case } from "@crossexamine/core";
import pc from "picocolors";
import { describeTally } from "./describe.ts";
import type { Report } from "./schema.ts";
import { hasTally, isHearsay, isQuietInstruction } from "./selection.ts";
import { renderStudy } from "./study.ts";
import { renderCase, type TerminalOptions } from "./terminal-case.ts";
import { oneLine, table } from "./text.ts";
import { totalsTable } from "./totals.ts";

function listed({ cases, totals }: Report): Case[] {
  const shown = cases.filter((each) => !isQuietInstruction(each) && !isHearsay(each));
  return totals ? shown.filter(({ verdict }) => verdict === "refuted" || verdict === "warning") : shown;
}

export function renderTerminal(report: Report, options: TerminalOptions = {}): string {
  const { title, headline, totals, summary, studies = [] } = report;
  const colors = pc.createColors(options.color ?? false);
  const shown = options.verbose ? report.cases : listed(report);
  const notes = report.notes.map((note) => oneLine(note, 500));
  if (headline && shown.length + studies.length === 0) return `${[oneLine(headline, 500), ...notes].join("\n")}\n`;

  const withSource = (each: Case) =>
    totals && each.origin.transcript ? `\n    ${colors.dim(oneLine(each.origin.transcript, 500))}` : "";
  const blocks = [
    [...(title ? [colors.bold(oneLine(title, 500))] : []), ...notes].join("\n"),
    ...shown.map((each) => renderCase(each, options) + withSource(each)),
    ...studies.map((study) => renderStudy(study, options)),
    totals?.length ? table(totalsTable(totals)).join("\n") : "",
    [headline && oneLine(headline, 500), hasTally(report) && describeTally(summary)].filter(Boolean).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
