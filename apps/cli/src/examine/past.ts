import { type Case, InputError } from "@crossexamine/core";
import { examineEachTurn, type TurnSpan } from "@crossexamine/examiner";
import type { Ledger } from "@crossexamine/ledger";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import type { Place } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import { fromLedger, idsOf, pastNotes, timeOf } from "./best.ts";
import { chooseTranscript } from "./find.ts";
import type { ExamineOptions } from "./options.ts";
import { tryToStore, withoutSecrets } from "./store.ts";

/** A stored Case that has no key for its turn is placed by its time. */
function isOfTurn(stored: Case, { turnKey, startedAt = "", endedAt = "" }: TurnSpan): boolean {
  if (stored.origin.turnKey !== undefined) return stored.origin.turnKey === turnKey;
  return timeOf(stored) > startedAt && timeOf(stored) <= endedAt;
}

/** Each claim of the turns once. That includes what only the hook saw: the changes, and the words that it bounced. */
function bestOfTurns(ledger: Ledger, stored: Case[], judged: TurnSpan[]): Case[] {
  const sessions = [...new Set(judged.flatMap(({ session }) => session ?? []))];
  const others = ledger.best({ sessions }).filter((each) => judged.some((turn) => isOfTurn(each, turn)));
  return ledger.best({ ids: idsOf([...stored, ...others]) });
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
  const stored = tryToStore(cases, place.repository);
  const best = (stored && fromLedger(place, (ledger) => bestOfTurns(ledger, stored, judged))) ?? withoutSecrets(cases);
  const which = options.turn === undefined ? plural(turns, "turn") : `Turn ${options.turn}`;
  return buildReport(best, { title: `${which} of ${transcript.path} (${transcript.format})`, notes: pastNotes });
}
