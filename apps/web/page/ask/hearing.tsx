import type { Decision, Hearing } from "@crossexamine/council";
import { Folded } from "../case/evidence.tsx";
import { brief, counted, number } from "../lib/format.ts";
import { Notes, Section } from "../parts/page.tsx";
import { Prose } from "../parts/text.tsx";
import { Badge } from "../parts/verdicts.tsx";

const Opinion = () => <Badge label="opinion" mark="“" tone="caution" />;

const nameOf = ({ seat, model }: Hearing["chairman"]) => (model ? `${seat} (${model})` : seat);

function Ruling({ decision, chairman }: { decision: Decision; chairman: string }) {
  const parts = {
    "Do this first": decision.doFirst,
    "Where they agreed": decision.agreed || "Nowhere.",
    "Where they clashed": decision.fullAgreement
      ? `Nowhere: they agreed in full. Two models can be wrong together.\n${decision.clashed}`
      : decision.clashed || "The chairman names no clash.",
    "What the second model caught": decision.caught || "Nothing.",
  };
  return (
    <article class="card ruling">
      <div class="line">
        <Opinion /> <small>of the chairman, {chairman}</small>
      </div>
      <div class="headline">
        <Prose text={decision.verdict} />
      </div>
      <div class="pair parts">
        {Object.entries(parts).map(([title, text]) => (
          <div key={title}>
            <h3 class="eyebrow">{title}</h3>
            <Prose text={text} />
          </div>
        ))}
      </div>
    </article>
  );
}

function Sides({ title, sides, part }: { title: string; sides: Hearing["sides"]; part: "answer" | "review" }) {
  if (!sides.some((side) => side[part])) return null;
  return (
    <Section title={title}>
      <div class="pair">
        {sides.map((side, index) => (
          <article key={side.label} class="card stack">
            <div class="line">
              <h3>
                {part === "answer" ? `Answer ${side.label}` : `${side.label} on answer ${sides[1 - index]?.label}`}
              </h3>
              <Opinion />
              <small>{[nameOf(side), side.lens].filter(Boolean).join(" · ")}</small>
            </div>
            <Prose text={side[part] ?? "This seat gave none."} />
          </article>
        ))}
      </div>
    </Section>
  );
}

export function HearingView({ hearing }: { hearing: Hearing }) {
  const { framing, decision, chairman, sides, findings, sameFamily, failures, notes, calls } = hearing;
  const requests = calls.reduce((sum, call) => sum + call.calls, 0);
  const tokens = calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  return (
    <>
      {decision && (
        <Section title="The ruling" lead={<bdi>{brief(framing ?? "", 600)}</bdi>}>
          <Ruling decision={decision} chairman={nameOf(chairman)} />
        </Section>
      )}
      {findings.length > 0 && (
        <Section title="Disputed facts" lead="Looked up in the repository. Only what was checked is evidence.">
          <ul class="card timeline">
            {findings.map(({ check, settled, observation }, index) => (
              <li key={index} class={settled ? "good" : "quiet"}>
                <p>
                  {check.fact} <small>{settled ? "checked" : "could not be checked"}</small>
                </p>
                <p class="typed soft">{observation}</p>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Sides title="The answers" sides={sides} part="answer" />
      <Sides title="The critiques" sides={sides} part="review" />
      {failures.map(
        ({ seat, stage, unusableAnswer }) =>
          unusableAnswer && <Folded key={seat} label={`The unusable ${stage} by ${seat}`} text={unusableAnswer} />,
      )}
      <Notes
        notes={[
          ...notes,
          ...(sameFamily ? ["Both sides are of one family, and may share blind spots."] : []),
          `${counted(requests, "call")}, ${number(tokens)} tokens.`,
        ]}
      />
    </>
  );
}
