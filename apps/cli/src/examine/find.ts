import { statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import {
  type FoundTranscript,
  findTranscripts,
  type OpenOptions,
  openTranscript,
  type Transcript,
  type Turn,
} from "@crossexamine/slicer";
import { listWorktrees } from "@crossexamine/verifier/internal";
import type { Place } from "../place.ts";

/** Newest first, and those of this working tree before those of the repository's others. */
export async function transcriptsOf(
  { folder, repository }: Place,
  { formats, format }: OpenOptions,
): Promise<FoundTranscript[]> {
  const own = repository?.root ?? folder;
  const others = repository ? (await listWorktrees(repository)).filter((root) => root !== own) : [];
  const [here = [], ...elsewhere] = await Promise.all(
    // A store that cannot be read is most often an unrelated agent's. `cx slice --list` tells of it.
    [own, ...others].map((root) => findTranscripts(root, { formats, onProblem() {} })),
  );
  const all = [
    ...here,
    ...elsewhere.flat().sort((one, other) => other.modifiedAt.getTime() - one.modifiedAt.getTime()),
  ];
  const found = [...new Map(all.map((each) => [each.path, each])).values()].filter(
    (each) => !format || each.format === format,
  );
  if (found.length > 0) return found;
  throw new InputError(
    `No agent's transcript was found for ${own}`,
    "Name a transcript, or examine a text with --message.",
  );
}

export interface ChosenTranscript {
  transcript: Transcript;
  writtenAt: Date;
  /** Its last turn, if that had to be read in order to choose it. */
  lastTurn?: Turn;
}

/** The given transcript, or else the newest that holds a turn: an agent that has only just started has none. */
export async function chooseTranscript(
  path: string | undefined,
  place: Place,
  opening: OpenOptions,
): Promise<ChosenTranscript> {
  if (path !== undefined) {
    const transcript = await openTranscript(path, opening);
    return { transcript, writtenAt: statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date() };
  }
  for (const found of await transcriptsOf(place, opening)) {
    const transcript = await openTranscript(found.path, opening);
    const [lastTurn] = await transcript.lastTurns(1, { asRecorded: true });
    if (lastTurn) return { transcript, writtenAt: found.modifiedAt, lastTurn };
  }
  throw new InputError(`No transcript of ${place.folder} holds a turn yet`, "Let an agent finish one first.");
}
