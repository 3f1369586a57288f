import { type Case, InputError } from "@crossexamine/core";
import { examineEachTurn, type TurnSpan } from "@crossexamine/examiner";
import { openLedger } from "@crossexamine/ledger";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { openTranscript, TranscriptError } from "@crossexamine/slicer";
import { warn } from "../io/print.ts";
import { clearStatus, showStatus } from "../io/progress.ts";
import { ledgerFolder, type Place } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import { chooseTranscript, transcriptsOf } from "./find.ts";
import type { ExamineOptions } from "./options.ts";
import { store } from "./store.ts";

const notes = ["Past turns are judged on their record, unless the ledger has better evidence from the time."];

const timeOf = ({ origin, createdAt }: Case) => origin.claimedAt ?? createdAt;

/** A stored Case that has no key for its turn is placed by its time. */
function isOfTurn(stored: Case, { turnKey, startedAt = "", endedAt = "" }: TurnSpan): boolean {
  if (stored.origin.turnKey !== undefined) return stored.origin.turnKey === turnKey;
  return timeOf(stored) > startedAt && timeOf(stored) <= endedAt;
}

/**
 * Stores what the record shows, and gives each claim of those turns once, by its best evidence. That includes what only
 * the hook saw: the changes, and the words for which it sent the agent back.
 */
function withLedgersCases(cases: Case[], judged: TurnSpan[], { repository }: Place, only?: TurnSpan): Case[] {
  const sessions = [...new Set(judged.flatMap(({ session }) => session ?? []))];
  return store(cases, repository, (stored) => {
    const ledger = openLedger(ledgerFolder(repository));
    try {
      const ofTurn = only && ledger.best({ sessions }).filter((each) => isOfTurn(each, only));
      const ids = [...stored, ...(ofTurn ?? [])].map(({ id }) => id);
      const best = ledger.best(only ? { ids } : { ids, sessions });
      return best.sort((one, other) => Date.parse(timeOf(one)) - Date.parse(timeOf(other)));
    } finally {
      ledger.close();
    }
  });
}

export async function examinePastTurns(
  path: string | undefined,
  place: Place,
  options: ExamineOptions,
): Promise<Report> {
  const { transcript } = await chooseTranscript(path, place, await transcriptOptions(options));
  const { cases, turns, judged } = await examineEachTurn(transcript, { only: options.turn });
  if (options.turn !== undefined && options.turn > turns) {
    throw new InputError(`There is no turn ${options.turn}: ${transcript.path} has ${turns}`, "`cx slice` shows them.");
  }
  const which = options.turn === undefined ? plural(turns, "turn") : `Turn ${options.turn}`;
  const only = options.turn === undefined ? undefined : judged[0];
  return buildReport(withLedgersCases(cases, judged, place, only), {
    title: `${which} of ${transcript.path} (${transcript.format})`,
    notes,
  });
}

export async function examineHistory(path: string | undefined, place: Place, options: ExamineOptions): Promise<Report> {
  const opening = await transcriptOptions(options);
  const paths =
    path === undefined ? (await transcriptsOf(place, opening)).map((found) => found.path).reverse() : [path];
  const read: { cases: Case[]; judged: TurnSpan[] }[] = [];
  for (const [index, each] of paths.entries()) {
    showStatus(`Transcript ${index + 1} of ${paths.length}`);
    try {
      read.push(await examineEachTurn(await openTranscript(each, opening)));
    } catch (error) {
      if (!(error instanceof TranscriptError) || path !== undefined) throw error;
      warn(`Skipped: ${error.message}`);
    } finally {
      clearStatus();
    }
  }
  const [cases, judged] = [read.flatMap((each) => each.cases), read.flatMap((each) => each.judged)];
  return buildReport(withLedgersCases(cases, judged, place), {
    title: `${plural(judged.length, "turn")} in ${plural(paths.length, "transcript")}`,
    notes,
    totals: true,
  });
}
