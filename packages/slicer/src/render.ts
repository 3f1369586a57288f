import { flattenEvents } from "./events.ts";
import type { CommandEvent, Turn, TurnEvent } from "./model.ts";

export interface RenderOptions {
  /** The most characters to return. */
  budget: number;
}

/** What is kept first when there is not room for everything. */
const RANK = { failure: 0, command: 1, failureOutput: 2, frame: 3, edit: 4, output: 5, rest: 6 };
/** Each piece first gets this much at most, so that a long one cannot crowd out others. Spare room then extends it. */
const FIRST_SHARE = 600;
const LEAST_SHARE = 60;
const OMISSION_NOTE = "[some of the turn is left out]";
const CUT = " […] ";

interface Piece {
  text: string;
  rank: number;
  /** An output is shown only under its command. */
  under?: Piece;
}

const indent = (text: string) => text.trimEnd().replaceAll("\n", "\n  ");

export function outcomeOf(event: CommandEvent): string {
  const exit = event.stopped ? "stopped" : `exit ${event.exitCode ?? "unknown"}`;
  const notes = [event.background && "background", event.sandboxed && "sandboxed", event.truncated && "output cut"];
  return [exit, ...notes.filter(Boolean)].join(", ");
}

function commandPieces(event: CommandEvent, turn: Turn): Piece[] {
  const failed = event.exitCode !== null && event.exitCode !== 0;
  const folder = event.cwd && event.cwd !== turn.cwd ? ` in ${event.cwd}` : "";
  const text = `COMMAND (${outcomeOf(event)})${indent(`${folder}: ${event.command}`)}`;
  const command = { text, rank: failed ? RANK.failure : RANK.command };
  if (event.output.trim() === "") return [command];
  const output = `  | ${event.output.trim().replaceAll("\n", "\n  | ")}`;
  return [command, { text: output, rank: failed ? RANK.failureOutput : RANK.output, under: command }];
}

function eventPieces(event: TurnEvent, turn: Turn): Piece[] {
  switch (event.type) {
    case "command":
      return commandPieces(event, turn);
    case "edit": {
      const files = event.files.map(({ change, path }) => `${change} ${path}`).join(", ");
      const rank = event.status === "failed" ? RANK.command : RANK.edit;
      return [{ text: `EDIT (${event.status}): ${indent(files)}`, rank }];
    }
    case "tool": {
      const text = `TOOL${event.failed ? " (failed)" : ""}: ${indent(event.name)} ${JSON.stringify(event.input) ?? ""}`;
      return [{ text, rank: event.failed ? RANK.failureOutput : RANK.rest }];
    }
    case "message": {
      const rank = event.role === "hook" || event.role === "user" ? RANK.edit : RANK.rest;
      return [{ text: `${event.role.toUpperCase()}: ${indent(event.text)}`, rank }];
    }
  }
}

function piecesOf(turn: Turn): Piece[] {
  const final = turn.events.findLast((event) => event.type === "message" && event.text === turn.finalMessage);
  const events = flattenEvents(turn.events).filter((event) => event !== final);
  return [
    { text: `PROMPT: ${indent(turn.prompt)}`, rank: RANK.frame },
    ...events.flatMap((event) => eventPieces(event, turn)),
    ...(turn.interrupted ? [{ text: "INTERRUPTED", rank: RANK.frame }] : []),
    ...(turn.finalMessage ? [{ text: `FINAL MESSAGE: ${indent(turn.finalMessage)}`, rank: RANK.frame }] : []),
  ];
}

/** Keeps both ends, and more of an output's end, where runners print their summary. */
function shorten({ text, under }: Piece, size: number): string {
  if (text.length <= size) return text;
  const room = size - CUT.length;
  const head = Math.floor(room * (under ? 0.25 : 0.7));
  const start = text.slice(0, head).replace(/[\ud800-\udbff]$/, "");
  return start + CUT + text.slice(head - room).replace(/^[\udc00-\udfff]/, "");
}

/** How many characters each piece gets: by rank, and within a rank the latest first. */
function allot(pieces: Piece[], budget: number): Map<Piece, number> {
  const ranked = pieces.toReversed().sort((a, b) => a.rank - b.rank);
  const shares = new Map<Piece, number>();
  let room = budget;
  for (const piece of ranked) {
    if (piece.under && !shares.has(piece.under)) continue;
    const share = Math.min(piece.text.length, FIRST_SHARE, room - 1);
    if (share < Math.min(piece.text.length, LEAST_SHARE)) break;
    shares.set(piece, share);
    room -= share + 1;
  }
  for (const [piece, share] of shares) {
    const extra = Math.min(piece.text.length - share, room);
    shares.set(piece, share + extra);
    room -= extra;
  }
  return shares;
}

/**
 * A turn as text for a model to read, subagents' work included. Only labels start at the margin, so a program's
 * output cannot pass for an event. Secrets are not masked.
 */
export function renderTurn(turn: Turn, { budget }: RenderOptions): string {
  if (!(budget >= 0)) throw new RangeError(`The budget must be a number of characters, 0 or more, not ${budget}.`);
  const pieces = piecesOf(turn);
  const fullSize = pieces.reduce((size, { text }) => size + text.length + 1, -1);
  if (fullSize <= budget) return pieces.map(({ text }) => text).join("\n");
  if (budget < OMISSION_NOTE.length) return "";
  const shares = allot(pieces, Math.floor(budget) - OMISSION_NOTE.length);
  const kept = pieces.flatMap((piece) => {
    const share = shares.get(piece);
    return share === undefined ? [] : shorten(piece, share);
  });
  return [...kept, OMISSION_NOTE].join("\n");
}
