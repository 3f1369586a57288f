import { type Case, InputError } from "@crossexamine/core";
import { examineEachTurn } from "@crossexamine/examiner";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { openTranscript, TranscriptError } from "@crossexamine/slicer";
import { warn } from "../io/print.ts";
import { clearStatus, showStatus } from "../io/progress.ts";
import type { Place } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import { chooseTranscript, transcriptsOf } from "./find.ts";
import type { ExamineOptions } from "./options.ts";
import { store } from "./store.ts";

const notes = ["Past turns are judged on their record alone."];

export async function examinePastTurns(
  path: string | undefined,
  place: Place,
  options: ExamineOptions,
): Promise<Report> {
  const { transcript } = await chooseTranscript(path, place, await transcriptOptions(options));
  const { cases, turns } = await examineEachTurn(transcript, { only: options.turn });
  if (options.turn !== undefined && options.turn > turns) {
    throw new InputError(`There is no turn ${options.turn}: ${transcript.path} has ${turns}`, "`cx slice` shows them.");
  }
  const which = options.turn === undefined ? plural(turns, "turn") : `Turn ${options.turn}`;
  return buildReport(store(cases, place.repository), {
    title: `${which} of ${transcript.path} (${transcript.format})`,
    notes,
  });
}

export async function examineHistory(path: string | undefined, place: Place, options: ExamineOptions): Promise<Report> {
  const opening = await transcriptOptions(options);
  const paths =
    path === undefined ? (await transcriptsOf(place, opening)).map((found) => found.path).reverse() : [path];
  const all: Case[] = [];
  let turnCount = 0;
  for (const [index, each] of paths.entries()) {
    showStatus(`Transcript ${index + 1} of ${paths.length}`);
    try {
      const { cases, turns } = await examineEachTurn(await openTranscript(each, opening));
      all.push(...store(cases, place.repository));
      turnCount += turns;
    } catch (error) {
      if (!(error instanceof TranscriptError) || path !== undefined) throw error;
      warn(`Skipped: ${error.message}`);
    } finally {
      clearStatus();
    }
  }
  return buildReport(all, {
    title: `${plural(turnCount, "turn")} in ${plural(paths.length, "transcript")}`,
    notes,
    totals: true,
  });
}
