import { closingLines, type HearingView, sectionsOf } from "../hearing.ts";
import { hasOwnDirection, type ProseNode, parseProse } from "../prose.ts";
import { html, type Markup } from "./markup.ts";
import { page } from "./page.ts";

function markupOf(node: ProseNode): Markup {
  if (typeof node === "string") return html`${node}`;
  const { tag, children } = node;
  if (tag === "br" || tag === "hr") return html`<${tag}>`;
  return html`<${tag}${hasOwnDirection(tag) && html` dir="auto"`}>${children.map(markupOf)}</${tag}>`;
}

/** The whole transcript. */
export function renderHearingHtml(hearing: HearingView): string {
  const sections = sectionsOf(hearing, true).map(
    ([heading, body]) => html`<h2>${heading}</h2><div class="card quiet words">${parseProse(body).map(markupOf)}</div>`,
  );
  return page({
    title: "Cross-examination",
    header: html`${closingLines(hearing).map((line) => html`<p class="note">${line}</p>`)}`,
    main: html`${sections}`,
    footer: "A hearing gives opinions, and never the verdict of a Case.",
  });
}
