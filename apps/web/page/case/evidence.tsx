import type { GateName } from "@crossexamine/core";
import type { CaseView, EvidenceView, GateView, LogView } from "@crossexamine/report/wording";
import { Log } from "../parts/text.tsx";

const questions: Record<string, string> = {
  scope: "Is it a test that can be run?",
  infrastructure: "Did both runs load and finish?",
  reason: "Does it fail, and for the right reason?",
  passes: "Does it pass on the other side?",
  tampering: "Does it leave the source alone?",
  vacuity: "Does it run the changed code?",
  repeats: "Is the result the same every time?",
} satisfies Record<GateName, string>;

/** `inFull` adds what each gate asks and what it noted. */
export function Gates({ gates, inFull }: { gates: GateView[]; inFull?: boolean }) {
  return (
    <ol class="gates" aria-label="Gates">
      {gates.map(({ name, tone, mark, label, detail }) => (
        <li key={name} class={tone} title={[questions[name], detail].filter(Boolean).join("\n")}>
          <strong>{name}</strong>
          <span>
            {mark} {label}
          </span>
          {inFull && <p>{questions[name]}</p>}
          {inFull && detail && <small>{detail}</small>}
        </li>
      ))}
    </ol>
  );
}

export function Logs({ logs }: { logs: LogView[] }) {
  return (
    <div class="pair">
      {logs.map(({ command, result, tone, output }, index) => (
        <figure key={index} class={`card side ${tone}`}>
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
              Its place is taken by <code>{piece.replacement}</code>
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
