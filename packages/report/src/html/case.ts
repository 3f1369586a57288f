import type { Case, Study } from "@crossexamine/core";
import { presentForPosting } from "../selection.ts";
import type { CaseView } from "../wording/case.ts";
import { explanationOf } from "../wording/explanation.ts";
import type { GateView } from "../wording/gates.ts";
import type { AttemptView, HuntView } from "../wording/hunt.ts";
import { type LogView, logsOf } from "../wording/logs.ts";
import type { Standing } from "../wording/standing.ts";
import { describeStop, studyTags } from "../wording/study.ts";
import { html, htmlTable, listing, type Markup, part } from "./markup.ts";

const badge = ({ tone, mark, label }: Standing) =>
  html`<span class="badge ${tone}"><span aria-hidden="true">${mark}</span> ${label}</span>`;

const gateItem = ({ tone, mark, name, label, detail }: GateView) =>
  html`<li><b><span class="mark ${tone}" aria-hidden="true">${mark}</span> ${name}</b> ${label}${detail && `: ${detail}`}</li>`;

const logPanel = ({ command, result, tone, output }: LogView) =>
  html`<figure class="${tone === "bad" ? "bad" : "quiet"}">
    <figcaption>${result}${command && html`<code>$ ${command}</code>`}</figcaption>${listing(output || "(no output)")}
  </figure>`;

const attemptItem = (attempt: AttemptView) =>
  html`<details class="attempt">
    <summary><b>${attempt.title}</b> ${badge(attempt)} <span class="why">${attempt.reason}</span></summary>
    <p class="tags">${attempt.test.path}</p>${listing(attempt.test.content)}
  </details>`;

const search = ({ seat, caveat, hypotheses, attempts }: HuntView) =>
  html`<p>${seat}</p>
    ${hypotheses.length > 0 && html`<div class="opinion"><b>${caveat}</b><ol>${hypotheses.map((each) => html`<li>${each}</li>`)}</ol></div>`}
    ${attempts.map(attemptItem)}`;

const withCode = (text: string) =>
  text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

const explanation = ({ reason }: Case) =>
  explanationOf(reason).map(({ label, text }) => html`<p class="why"><b>${label}:</b> ${withCode(text)}</p>`);

function evidenceList({ evidence }: CaseView): Markup {
  const items = evidence.map(
    ({ command, result, matches }) =>
      html`<li>${command && html`<code>${command}</code> `}${result}${matches.length > 0 && listing(matches.join("\n"))}</li>`,
  );
  return html`<ul>${items}</ul>`;
}

function body(view: CaseView, logs: LogView[]): Markup {
  const { failures, gates, test, hunt, rerun, remarks, evidence } = view;
  const allRuns = html`<details class="more"><summary>All evidence (${evidence.length})</summary>${evidenceList(view)}</details>`;
  return html`
    ${[...(hunt?.culprit ? [hunt.culprit] : []), ...remarks].map((remark) => html`<p>${remark}</p>`)}
    ${failures.lines.length > 0 && part(failures.label, listing(failures.lines.join("\n")))}
    ${logs.length > 0 && part("Logs", html`<div class="logs">${logs.map(logPanel)}</div>`)}
    ${test && part("Test", html`<p class="tags">${test.title}</p>${listing(test.content)}`)}
    ${rerun && part("Run it again", listing(rerun))}
    ${gates.length > 0 && part("Gates", html`<ul class="gates">${gates.map(gateItem)}</ul>`)}
    ${hunt && part("The seat's search", search(hunt))}
    ${evidence.length > 0 && (logs.length > 0 ? allRuns : part("Evidence", evidenceList(view)))}`;
}

export function caseCard(shown: Case, isOpen: boolean): Markup {
  const view = presentForPosting(shown, 2000);
  const { standing, place, quote } = view;
  const tags = [view.tags, shown.origin.agent, shown.createdAt.replace(/T(\d\d:\d\d).*/, " $1 UTC")];
  return html`<details class="card ${standing.tone}" id="case-${shown.id}"${isOpen && html` open`}>
    <summary>
      <span class="line">${badge(standing)}${place && html` <code>${place}</code>`}</span>
      <span class="quote">${quote.lead && html`<small>${quote.lead}</small> `}<q>${quote.text}</q></span>
      <span class="why">${view.reason}</span>
    </summary>
    <div class="body">${explanation(shown)}${body(view, logsOf(shown))}<p class="tags">${tags.filter(Boolean).join(" · ")}</p></div>
  </details>`;
}

export function studyCard(study: Study): Markup {
  const { name, headline, figures, tables, listings, notes } = study;
  return html`<details class="card quiet" open>
    <summary>
      <span class="line"><span class="badge quiet">study: ${name}</span></span>
      <span class="quote">${headline}</span><span class="why">${describeStop(study)}</span>
    </summary>
    <div class="body">
      <dl class="figures">${figures.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
      ${tables.map(({ title, columns, rows }) => part(title, htmlTable([columns, ...rows])))}
      ${listings.map(({ title, text }) => part(title, listing(text)))}
      ${notes.map((note) => html`<p class="why">${note}</p>`)}
      <p class="tags">${studyTags(study)}</p>
    </div>
  </details>`;
}
