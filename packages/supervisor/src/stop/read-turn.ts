import { setTimeout as sleep } from "node:timers/promises";
import { openTranscript, type Transcript, type Turn } from "@crossexamine/slicer";
import { holdsBounce, type StopEvent } from "../event.ts";

import { squeezed } from "../json.ts";
import { userFormats } from "../plugins/formats.ts";

export interface TurnRecord {
  transcript: Transcript;
  turn: Turn;
}

/** What the agent said last, and the work behind it if the transcript has that. */
export interface Ending {
  message: string;
  record?: TurnRecord;
}

const flushWaitMs = 1_000;
const pollMs = 40;
const turnsLookedBack = 10;
/** Telling which turns were rewound would take time, and their edits may still be in the files. */
const everyTurn = { asRecorded: true };

function endsAsPayload({ finalMessage }: Turn, { message, response }: StopEvent): boolean {
  const recorded = squeezed(finalMessage);
  if (recorded === "") return false;
  if (response !== undefined) return squeezed(response).endsWith(recorded);
  return message === undefined || recorded.endsWith(squeezed(message));
}

/** A notification or a queued prompt gives the payload a new id, while the turn goes on. */
function mayBeSameTurn({ id, events }: Turn, { promptId }: StopEvent): boolean {
  if (id === undefined || promptId === undefined || id === promptId) return true;
  return events.some((event) => event.type === "message" && (event.role === "system" || event.role === "user"));
}

/** Of a whole response, only the last line is sure to be neither commentary nor withdrawn. */
const withoutRecord = ({ message, response }: StopEvent): Ending => ({
  message: message ?? response?.trimEnd().split("\n").at(-1) ?? "",
});

/** The part of the response that follows all that the transcript has of it. */
function unrecordedPart({ events }: Turn, response = ""): string {
  const said = events.flatMap((event) => (event.type === "message" && event.role === "assistant" ? event.text : []));
  const last = said.at(-1)?.trim();
  if (last === undefined) return response;
  return response.includes(last) ? response.slice(response.lastIndexOf(last) + last.length) : "";
}

/** The transcript never agreed in full. Its last turn still serves if there is a sign that it is this one. */
function withLaggingRecord(record: TurnRecord, event: StopEvent): Ending {
  const { turn } = record;
  if (endsAsPayload(turn, event) && event.message !== undefined) return { message: turn.finalMessage, record };
  const unfinished = turn.finalMessage === "" && !turn.interrupted && mayBeSameTurn(turn, event);
  const current = unfinished || (turn.id !== undefined && turn.id === event.promptId);
  return current ? { message: event.message ?? unrecordedPart(turn, event.response), record } : withoutRecord(event);
}

/** Waits briefly for a transcript that lags behind the payload. `onFault` hears why one cannot be read. */
export async function readEnding(event: StopEvent, onFault: (error: unknown) => void): Promise<Ending> {
  if (event.transcript === undefined) return withoutRecord(event);
  // A plugin that cannot be loaded must not keep the built-in formats from being read.
  const formats = (await userFormats().catch(onFault)) ?? [];
  const transcript = await openTranscript(event.transcript, { formats }).catch(onFault);
  if (!transcript) return withoutRecord(event);
  for (const until = Date.now() + flushWaitMs; ; await sleep(pollMs)) {
    const [turn] = await transcript.lastTurns(1, everyTurn);
    if (turn && endsAsPayload(turn, event) && mayBeSameTurn(turn, event)) {
      // The payload may hold only the last block of the reply.
      return { message: turn.finalMessage, record: { transcript, turn } };
    }
    if (Date.now() >= until) return turn ? withLaggingRecord({ transcript, turn }, event) : withoutRecord(event);
  }
}

/** The turn that the user's prompt began. A bounce that follows another hook's text can pass for a prompt. */
export async function promptedTurn({ transcript, turn }: TurnRecord): Promise<Turn | undefined> {
  if (!holdsBounce(turn.prompt)) return turn;
  return (await transcript.lastTurns(turnsLookedBack, everyTurn)).findLast(({ prompt }) => !holdsBounce(prompt));
}

export const bouncesIn = ({ events }: Turn): number =>
  events.filter((event) => event.type === "message" && event.role === "hook" && holdsBounce(event.text)).length;
