import type { Attempt, ClaimKind, Hypothesis, TrialEvidence } from "@crossexamine/core";
import { type LogView, presentAttempt, presentGate, sideNames } from "@crossexamine/report/wording";
import { Gates, Logs } from "../case/evidence.tsx";
import { counted } from "../lib/format.ts";
import { Listing } from "../parts/text.tsx";
import { Badge } from "../parts/verdicts.tsx";
import type { OpenAttempt } from "./story.ts";

export function Hypotheses({ hypotheses }: { hypotheses: Hypothesis[] }) {
  if (hypotheses.length === 0) return null;
  return (
    <div class="card stack">
      <p class="eyebrow">Hypotheses · the seat's opinion, not evidence</p>
      <ol class="hypotheses">
        {hypotheses.map(({ summary, file, line }, index) => (
          <li key={index}>
            {summary} <code class="soft">{[file, line].filter(Boolean).join(":")}</code>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The first whole run on each side. The Detective begins with one more, of the test before its assertion is turned. */
function logsIn(trials: TrialEvidence[], kind: ClaimKind): { witness?: LogView; logs: LogView[] } {
  function logOf({ side, ending, exitCode, output }: TrialEvidence): LogView {
    const outcome = ending !== "exited" ? "was cut short" : exitCode === 0 ? "passes" : "fails";
    return {
      result: `${outcome} on ${sideNames(kind)?.[side] ?? side}`,
      tone: ending !== "exited" ? "quiet" : exitCode === 0 ? "good" : "bad",
      output,
    };
  }
  const surveys = trials.filter(({ role }) => role === "survey");
  const witness = kind === "bug_exists" ? surveys.shift() : undefined;
  const earlierFirst = kind === "behaviour_changed" ? ["fixed", "buggy"] : ["buggy", "fixed"];
  // A refusal on one side cancels the other's run, which then shows nothing.
  const telling = surveys.filter(({ ending }) => ending !== "cancelled");
  const firsts = earlierFirst.flatMap((side) => telling.find((trial) => trial.side === side) ?? []);
  return { witness: witness && logOf(witness), logs: firsts.map(logOf) };
}

interface AttemptProps {
  attempt: Attempt | OpenAttempt;
  kind: ClaimKind;
  /** Whether an open attempt is still being worked on. */
  isLive?: boolean;
}

function AttemptView({ attempt, kind, isLive }: AttemptProps) {
  const ended = "outcome" in attempt ? attempt : undefined;
  const view = ended && presentAttempt(ended, kind);
  const trials = attempt.evidence.filter((piece) => piece.type === "trial");
  const { witness, logs } = logsIn(trials, kind);
  return (
    <li class={view?.tone}>
      <div class="line">
        <h3>{view?.title ?? `Attempt ${attempt.number}`}</h3>
        {view ? <Badge {...view} /> : <Badge label={isLive ? "running" : "unfinished"} mark="…" tone="quiet" />}
        <small>
          {[...logs.map(({ result }) => result), ...(trials.length > 0 ? [counted(trials.length, "run")] : [])].join(
            " · ",
          )}
        </small>
      </div>
      {view && <p>{view.reason}</p>}
      {ended?.gates && <Gates gates={ended.gates.map(presentGate)} />}
      <details class="fold" open={!ended && isLive}>
        <summary>The test{trials.length > 0 && " and its logs"}</summary>
        <div class="stack">
          <Listing title={attempt.test.path} text={attempt.test.content} />
          {logs.length > 0 && <Logs logs={logs} />}
          {ended?.witness && <Listing title="Before its assertion was turned" text={ended.witness} />}
          {witness && <Logs logs={[{ ...witness, result: `before it was turned: ${witness.result}` }]} />}
        </div>
      </details>
    </li>
  );
}

export function Attempts({
  attempts,
  ...rest
}: Omit<AttemptProps, "attempt"> & { attempts: AttemptProps["attempt"][] }) {
  if (attempts.length === 0) return null;
  return (
    <ol class="card timeline attempts" aria-label="Attempts">
      {attempts.map((attempt, index) => (
        <AttemptView key={index} attempt={attempt} {...rest} />
      ))}
    </ol>
  );
}
