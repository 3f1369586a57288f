import type { Case } from "@crossexamine/core";
import { useState } from "preact/hooks";
import type { Step, TurnView } from "../../src/api.ts";
import { clock, counted } from "../lib/format.ts";
import { useQuery } from "../lib/use-query.ts";
import { Loaded } from "../parts/states.tsx";
import { Badge } from "../parts/verdicts.tsx";
import { Folded } from "./evidence.tsx";

const labels: Record<Step["kind"], string> = {
  prompt: "The user asked",
  said: "The agent said",
  bounce: "Sent back by a hook",
  notice: "Notice",
  command: "Ran",
  edit: "Edited",
  tool: "Used a tool",
};

/** A longer turn at first shows only what bears on the Case. */
const fewSteps = 12;

function Quoted({ text, quote }: { text: string; quote: string }) {
  const start = text.lastIndexOf(quote);
  if (start === -1) return text;
  return (
    <>
      {text.slice(0, start)}
      <mark>{quote}</mark>
      {text.slice(start + quote.length)}
    </>
  );
}

function StepView({ step: { kind, text, at, output, result, failed, role }, quote }: { step: Step; quote: string }) {
  const isSpeech = !["command", "edit", "tool"].includes(kind);
  const tone = failed ? "bad" : kind === "bounce" ? "caution" : isSpeech ? undefined : "quiet";
  return (
    <li class={tone ?? "plain"}>
      <div class="line">
        <span class="eyebrow">{labels[kind]}</span>
        {result && <Badge label={result} mark={failed ? "✗" : "·"} tone={failed ? "bad" : "quiet"} />}
        {role === "evidence" && <small>cited as evidence</small>}
        {at && <time dateTime={at}>{clock(at)}</time>}
      </div>
      <p class="typed" dir="auto">
        {role === "quote" ? <Quoted text={text} quote={quote} /> : isSpeech ? text : <code>{text}</code>}
      </p>
      {output && <Folded label="Output" text={output} />}
    </li>
  );
}

function Steps({ steps, quote }: { steps: Step[]; quote: string }) {
  const [showsAll, setShowsAll] = useState(steps.length <= fewSteps);
  const isShown = (index: number) => showsAll || index <= 0 || steps[index]?.role !== undefined;
  const gapFrom = (start: number) => {
    const end = steps.findIndex((_, index) => index > start && isShown(index));
    return (end === -1 ? steps.length : end) - start;
  };
  return (
    <ol class="card timeline">
      {steps.map((step, index) => {
        if (isShown(index)) return <StepView key={index} step={step} quote={quote} />;
        return (
          isShown(index - 1) && (
            <li key={index} class="faint">
              <div>
                <button type="button" onClick={() => setShowsAll(true)}>
                  Show {counted(gapFrom(index), "more step")}
                </button>
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}

export function TurnTimeline({ shown }: { shown: Case }) {
  return (
    <Loaded query={useQuery<TurnView>(`/cases/${shown.id}/turn`)} what="the turn">
      {(turn) =>
        "steps" in turn ? (
          <Steps steps={turn.steps} quote={shown.claim.text} />
        ) : (
          <p class="callout">{turn.missing} The Case keeps its own evidence.</p>
        )
      }
    </Loaded>
  );
}
