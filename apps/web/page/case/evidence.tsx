import type { CaseView, EvidenceView, GateView, LogView } from "@crossexamine/report/wording";
import { Log } from "../parts/text.tsx";

export function Gates({ gates }: { gates: GateView[] }) {
  return (
    <div class="stack">
      <ol class="gates" aria-label="Gates">
        {gates.map(({ name, tone, mark, label }) => (
          <li key={name} class={tone}>
            <strong>{name}</strong>
            <span>
              {mark} {label}
            </span>
          </li>
        ))}
      </ol>
      {gates.some(({ detail }) => detail) && (
        <ul class="notes">{gates.map(({ name, detail }) => detail && <li key={name}>{`${name}: ${detail}`}</li>)}</ul>
      )}
    </div>
  );
}

export function Logs({ logs }: { logs: LogView[] }) {
  return (
    <div class="pair">
      {logs.map(({ command, result, failed, output }, index) => (
        <figure key={index} class={`card side ${failed ? "bad" : "good"}`}>
          <figcaption>
            {result} {command && <code>{command}</code>}
          </figcaption>
          <Log text={output} />
        </figure>
      ))}
    </div>
  );
}

export function Failures({ label, isPast, lines }: CaseView["failures"]) {
  if (lines.length === 0) return null;
  return (
    <ul class={`failures ${isPast ? "quiet" : "bad"}`}>
      {lines.map((line, index) => (
        <li key={index}>
          <strong>{label}</strong> <code>{line}</code>
        </li>
      ))}
    </ul>
  );
}

/** Every piece, each with its output folded away. */
export function EvidenceList({ evidence }: { evidence: EvidenceView[] }) {
  return (
    <ol class="timeline">
      {evidence.map(({ piece, command, result, matches }, index) => (
        <li key={index} class="quiet">
          <p>
            {command && <code>{command} </code>} {result}
          </p>
          {piece.type === "lookup" && piece.commit && <small>Changed in commit {piece.commit.slice(0, 10)}</small>}
          {piece.type === "lookup" && piece.replacement && (
            <small>
              It is now called <code>{piece.replacement}</code>
            </small>
          )}
          {matches.length > 0 && <Log text={matches.join("\n")} />}
          {"output" in piece && <Folded label="Output" text={piece.output} />}
        </li>
      ))}
    </ol>
  );
}

export const Folded = ({ label, text, open }: { label: string; text: string; open?: boolean }) => (
  <details class="fold" open={open}>
    <summary>{label}</summary>
    <Log text={text} />
  </details>
);
