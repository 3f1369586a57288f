import { neutralise } from "../text.ts";

/** Text that is already HTML. */
export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function serialise(content: Content): string {
  if (content === undefined || content === false) return "";
  if (typeof content === "object") return "markup" in content ? content.markup : content.map(serialise).join("");
  return neutralise(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Escapes every value that is not `Markup` itself, so that text cannot be forgotten. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return { markup: template.map((part, index) => part.replace(/\n\s*/g, "\n") + serialise(values[index])).join("") };
}

/** The first row holds the headings. */
export function htmlTable([headings = [], ...rows]: readonly (readonly (string | number)[])[]): Markup {
  return html`<div class="scroll" tabindex="0"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

export const listing = (text: string): Markup => html`<pre tabindex="0"><code>${text.trimEnd()}</code></pre>`;

export const part = (title: string, body: Content): Markup =>
  html`<section class="part"><h3>${title}</h3>${body}</section>`;
