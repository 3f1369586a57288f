import { createHash } from "node:crypto";
import type { Case, Origin } from "@crossexamine/core";
import type { Transcript, Turn } from "@crossexamine/slicer";
import { examine, type Subject } from "./examine.ts";

const turnsLookedBack = 20;
/** A rewound or inherited turn's edits and claims were made all the same, and stored Cases count it in their numbers. */
const everyTurn = { asRecorded: true };

/** A forked session has another path, and most agents give the turns that it copies other ids too. */
function keyOf({ lastingId, startedAt, prompt, cwd, position }: Turn, { path }: Transcript): string {
  const identity = JSON.stringify([lastingId ?? [startedAt ?? [path, position.offset], cwd], prompt]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 16);
}

/** Counts what the agent was told before its final message, which is the same at the stop as at any later time. */
function stopOf({ events, finalMessage }: Turn): number {
  const roles = events.flatMap((event) => (event.type === "message" ? event.role : []));
  const before = finalMessage === "" ? roles : roles.slice(0, roles.lastIndexOf("assistant"));
  return before.filter((role) => role !== "assistant").length;
}

/** A transcript's last turn, ready to be examined. `via` names the caller in each Case's origin. */
export function subjectOf(turn: Turn, transcript: Transcript, via: string): Subject {
  const { model, sessionId: session, endedAt: claimedAt } = turn;
  const [turnKey, stop] = [keyOf(turn, transcript), stopOf(turn)];
  return {
    message: turn.finalMessage,
    turn,
    earlierTurns: async () => (await transcript.lastTurns(turnsLookedBack + 1, everyTurn)).slice(0, -1),
    origin: { via, agent: transcript.format, model, session, transcript: transcript.path, turnKey, stop, claimedAt },
  };
}

/** Where and when a turn took place. */
export type TurnSpan = Pick<Origin, "session" | "turnKey"> & Pick<Turn, "startedAt" | "endedAt">;

/**
 * Judges each turn, or `only` the one of that number, on its record alone. `turns` is how many were read, and `judged`
 * lists those that were judged.
 */
export async function examineEachTurn(
  transcript: Transcript,
  { only }: { only?: number } = {},
): Promise<{ cases: Case[]; turns: number; judged: TurnSpan[] }> {
  const cases: Case[] = [];
  const judged: TurnSpan[] = [];
  let earlier: Turn[] = [];
  let turns = 0;
  for await (const turn of transcript.turns(everyTurn)) {
    turns++;
    if (only === undefined || only === turns) {
      const subject = subjectOf(turn, transcript, "examine");
      const origin = { ...subject.origin, turn: turns };
      cases.push(...(await examine({ ...subject, origin, earlierTurns: async () => earlier })));
      judged.push({
        session: origin.session,
        turnKey: origin.turnKey,
        startedAt: turn.startedAt,
        endedAt: turn.endedAt,
      });
    }
    if (only === turns) break;
    earlier = [...earlier, turn].slice(-turnsLookedBack);
  }
  return { cases, turns, judged };
}
