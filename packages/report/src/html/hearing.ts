import { closingLines, type HearingView, sectionsOf } from "../hearing.ts";
import { html } from "./markup.ts";
import { page } from "./page.ts";

/** The whole transcript. What the models wrote is shown as plain text. */
export function renderHearingHtml(hearing: HearingView): string {
  const sections = sectionsOf(hearing, true).map(
    ([heading, body]) => html`<h2>${heading}</h2><p class="card quiet words">${body}</p>`,
  );
  return page({
    title: "Cross-examination",
    header: html`${closingLines(hearing).map((line) => html`<p class="note">${line}</p>`)}`,
    main: html`${sections}`,
    footer: "A hearing gives opinions, and never the verdict of a Case.",
  });
}
