import type { Case } from "@crossexamine/core";
import { describeTally } from "../describe.ts";
import type { Report, Tally } from "../schema.ts";
import { describeWithheld, hasTally, isQuietInstruction, postable } from "../selection.ts";
import { oneLine, plural } from "../text.ts";
import { totalsTable } from "../totals.ts";
import { presentCase } from "../wording/case.ts";
import { isFinding, type Tone } from "../wording/standing.ts";
import { caseCard, studyCard } from "./case.ts";
import { html, htmlTable, type Markup } from "./markup.ts";
import { page } from "./page.ts";

/** Beyond this many, only objections start open. */
const fewCases = 3;

function tiles({ proven, refuted, warnings, unchecked, changes = 0 }: Tally): Markup {
  const counts: [label: string, count: number, tone: Tone][] = [
    ["Refuted", refuted, "bad"],
    ["Warnings", warnings, "caution"],
    [changes > 0 ? "Otherwise proven" : "Proven", proven - changes, "good"],
    ["Unchecked", unchecked, "quiet"],
  ];
  if (changes > 0) counts.unshift(["Behaviour changes", changes, "caution"]);
  const tile = ([label, count, tone]: (typeof counts)[number]) =>
    html`<div class="${count > 0 ? tone : "none"}"><dt>${label}</dt><dd>${count.toLocaleString("en")}</dd></div>`;
  return html`<dl class="tiles">${counts.map(tile)}</dl>`;
}

function quietTable(cases: readonly Case[]): Markup {
  const rows = cases.map((each) => {
    const { standing, place = "", quote, reason } = presentCase(each);
    return [standing.label, place, quote.text, reason];
  });
  return html`<details class="more">
    <summary>${plural(cases.length, "instruction")} with no objection</summary>
    ${htmlTable([["verdict", "place", "statement", "reason"], ...rows])}
  </details>`;
}

function content(report: Report): Markup {
  const { totals = [], studies = [] } = report;
  const all = postable(report);
  const [listed, quiet] = [all.filter((each) => !isQuietInstruction(each)), all.filter(isQuietInstruction)];
  const cards = listed.map((each) =>
    caseCard(each, listed.length <= fewCases || each.verdict === "refuted" || isFinding(each)),
  );
  return html`
    ${totals.length > 0 && html`<h2>By agent and kind</h2>${htmlTable(totalsTable(totals))}`}
    ${hasTally(report) && html`<h2>Cases</h2>${cards.length > 0 ? cards : html`<p class="empty">Nothing to object to.</p>`}`}
    ${quiet.length > 0 && quietTable(quiet)}
    ${studies.length > 0 && html`<h2>Studies</h2>${studies.map(studyCard)}`}`;
}

export function renderHtml(report: Report): string {
  const { title = "Report", headline, notes, summary } = report;
  const header = html`<p class="lead">${headline && `${headline} `}${hasTally(report) && describeTally(summary)}</p>
    ${hasTally(report) && tiles(summary)}
    ${[...notes, ...describeWithheld(report)].map((note) => html`<p class="note">${note}</p>`)}`;
  const footer = "Models nominate. Only execution decides. A claim with too little evidence is unchecked, not false.";
  return page({ title: oneLine(title, 500), header, main: content(report), footer });
}
