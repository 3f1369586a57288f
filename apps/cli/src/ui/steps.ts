import type { Case } from "@crossexamine/core";
import { flattenEvents, type Turn, type TurnEvent } from "@crossexamine/slicer";
import type { Step } from "@crossexamine/web";

const messageKinds = { assistant: "said", user: "prompt", hook: "bounce", system: "notice" } as const;
const keptAtEachEnd = 2000;

const shortened = (text: string) =>
  text.length > 3 * keptAtEachEnd ? `${text.slice(0, keptAtEachEnd)}\n…\n${text.slice(-keptAtEachEnd)}` : text;

function stepOf(event: TurnEvent): Step {
  switch (event.type) {
    case "message":
      return { kind: messageKinds[event.role], text: event.text };
    case "command": {
      const { command, output, exitCode, stopped } = event;
      const result = stopped ? "stopped" : exitCode === null ? "no exit code" : `exit ${exitCode}`;
      return { kind: "command", text: command, output, result, failed: !stopped && Boolean(exitCode) };
    }
    case "edit": {
      const failed = event.status === "failed";
      const text = event.files.map(({ change, path }) => `${change} ${path}`).join("\n");
      return { kind: "edit", text, failed, result: failed ? "failed" : undefined };
    }
    case "tool": {
      const { name, output, failed } = event;
      return { kind: "tool", text: name, output, failed, result: failed ? "failed" : undefined };
    }
  }
}

/** A turn as the page lists it. Text is masked before it is shortened, since half a secret would not be recognised. */
export function stepsOf(turn: Turn, stored: Case, mask: (text: string) => string): Step[] {
  const cited = new Set(stored.evidence.flatMap((piece) => (piece.type === "recorded" ? [piece.offset] : [])));
  const inProject = (text: string) => (turn.cwd ? text.replaceAll(` ${turn.cwd}/`, " ") : text);
  const events = flattenEvents(turn.events).map((event): Step => {
    const { text, output, ...step } = stepOf(event);
    return {
      ...step,
      at: event.at,
      text: mask(event.type === "edit" ? inProject(text) : text),
      output: output && shortened(mask(output)),
      role: event.type === "command" && cited.has(event.position.offset) ? "evidence" : undefined,
    };
  });
  const steps: Step[] = [{ kind: "prompt", text: mask(turn.prompt), at: turn.startedAt }, ...events];

  // After a bounce the agent may say the same words again.
  const claimedAt = Date.parse(stored.origin.claimedAt ?? stored.createdAt);
  const holders = steps.filter(
    ({ kind, text }) => ["said", "prompt"].includes(kind) && text.includes(stored.claim.text),
  );
  const quoted = holders.findLast(({ at = "" }) => !(Date.parse(at) > claimedAt)) ?? holders[0];
  if (quoted) quoted.role = "quote";
  return steps;
}
