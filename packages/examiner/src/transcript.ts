import type { Case } from "@crossexamine/core";
import type { Transcript, Turn } from "@crossexamine/slicer";
import { examine, type Subject } from "./examine.ts";

const turnsLookedBack = 20;

/** A transcript's last turn, ready to be examined. `via` names the caller in each Case's origin. */
export function subjectOf(turn: Turn, transcript: Transcript, via: string): Subject {
  const { model, sessionId: session, endedAt: claimedAt } = turn;
  return {
    message: turn.finalMessage,
    turn,
    earlierTurns: async () => (await transcript.lastTurns(turnsLookedBack + 1)).slice(0, -1),
    origin: { via, agent: transcript.format, model, session, transcript: transcript.path, claimedAt },
  };
}

/** Judges each turn, or `only` the one of that number, on its record alone. `turns` is how many were read. */
export async function examineEachTurn(
  transcript: Transcript,
  { only }: { only?: number } = {},
): Promise<{ cases: Case[]; turns: number }> {
  const cases: Case[] = [];
  let earlier: Turn[] = [];
  let turns = 0;
  for await (const turn of transcript.turns()) {
    turns++;
    if (only === undefined || only === turns) {
      const subject = subjectOf(turn, transcript, "examine");
      const origin = { ...subject.origin, turn: turns };
      cases.push(...(await examine({ ...subject, origin, earlierTurns: async () => earlier })));
    }
    if (only === turns) break;
    earlier = [...earlier, turn].slice(-turnsLookedBack);
  }
  return { cases, turns };
}
