import type { Study } from "@crossexamine/core";
import { describeStop } from "@crossexamine/report/wording";
import { Notes } from "./page.tsx";
import { Table } from "./table.tsx";
import { Listing } from "./text.tsx";

const longFigure = 20;

/** What follows in brackets, such as an interval, is the lesser part. */
function FigureValue({ value }: { value: string }) {
  const cut = value.includes(" (") ? value.indexOf(" (") : value.length;
  return (
    <dd class={cut > longFigure ? "long" : undefined}>
      {value.slice(0, cut)}
      <small>{value.slice(cut)}</small>
    </dd>
  );
}

export function StudyView({ study }: { study: Study }) {
  const { headline, stoppedBy, figures, tables, listings, notes } = study;
  return (
    <div class="stack">
      <p class="headline">{headline}</p>
      {stoppedBy && <p class="callout caution">{describeStop(study)}</p>}
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(({ label, value }) => (
            <div key={label} class="card">
              <dt>{label}</dt>
              <FigureValue value={value} />
            </div>
          ))}
        </dl>
      )}
      {tables.map((table) => (
        <Table key={table.title} {...table} />
      ))}
      {listings.map(({ title, text }) => (
        <Listing key={title} title={title} text={text} isDiff={/^@@ /m.test(text)} />
      ))}
      <Notes notes={notes} />
    </div>
  );
}
