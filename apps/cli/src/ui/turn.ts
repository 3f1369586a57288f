import { type Case, hasRemedy, maskSecrets } from "@crossexamine/core";
import { openTranscript, type Transcript, type Turn } from "@crossexamine/slicer";
import type { TurnView } from "@crossexamine/web";
import { transcriptOptions } from "../transcripts.ts";
import { stepsOf } from "./steps.ts";

/** Most Cases that anyone opens are recent, and a transcript is quick to read from its end. */
const recentTurns = 20;

/**
 * A turn can outlast its claim, as after a bounce, so it is the last one that had begun by then. Its number may be too
 * high, if the release that stored the Case took a notice for a prompt.
 */
async function findTurn(transcript: Transcript, { origin, createdAt }: Case): Promise<Turn | undefined> {
  const claimedAt = Date.parse(origin.claimedAt ?? createdAt);
  const isLater = ({ startedAt = "" }: Turn) => Date.parse(startedAt) > claimedAt;
  if (origin.turn === undefined) {
    const recent = (await transcript.lastTurns(recentTurns, { asRecorded: true })).findLast((turn) => !isLater(turn));
    if (recent) return recent;
  }
  let [found, number]: [Turn | undefined, number] = [undefined, 0];
  for await (const turn of transcript.turns({ asRecorded: true })) {
    if (!isLater(turn)) found = turn;
    else if (origin.turn === undefined) break;
    if (++number === origin.turn) break;
  }
  return found;
}

/** The turn in which a Case's claim was made. One that does not hold the quote is never passed off as it. */
export async function turnOf(stored: Case, secrets: readonly string[]): Promise<TurnView> {
  const { transcript: path } = stored.origin;
  if (path === undefined) return { missing: "This claim did not come from a transcript." };
  const mask = (text: string) => maskSecrets(text, secrets);
  try {
    const turn = await findTurn(await openTranscript(path, await transcriptOptions({})), stored);
    const steps = turn ? stepsOf(turn, stored, mask) : [];
    // Nobody utters the claim that the changes break nothing, so no step holds it.
    const isThatTurn = stored.work ? steps.length > 0 : steps.some(({ role }) => role === "quote");
    if (isThatTurn) return { steps };
    return { missing: "The turn with this quote cannot be found in the transcript as it is now." };
  } catch (error) {
    if (hasRemedy(error)) return { missing: mask(`The transcript can no longer be read. ${error.message}`) };
    throw error;
  }
}
