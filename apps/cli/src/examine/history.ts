import type { Case } from "@crossexamine/core";
import { examineEachTurn } from "@crossexamine/examiner";
import { buildReport, type Report } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { type OpenOptions, openTranscript, TranscriptError } from "@crossexamine/slicer";
import { warn } from "../io/print.ts";
import { clearStatus, showStatus } from "../io/progress.ts";
import { ledgerFolder, type Place } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import { fromLedger, idsOf, pastNotes } from "./best.ts";
import { transcriptsOf } from "./find.ts";
import { type Mark, readMarks, writeMarks } from "./history-marks.ts";
import type { ExamineOptions } from "./options.ts";
import { tryToStore, withoutSecrets } from "./store.ts";

/** A transcript that has been judged. Its Cases are held only until they are stored. */
type Judged = Mark & { cases?: Case[] };

/** The Cases of so many transcripts are stored under one lock, for which a hook may be waiting. */
const storedAtOnce = 25;

async function judge(path: string, modifiedAt: number | undefined, opening: OpenOptions): Promise<Judged> {
  const { cases, turns, judged } = await examineEachTurn(await openTranscript(path, opening));
  const sessions = [...new Set(judged.flatMap(({ session }) => session ?? []))];
  return { path, modifiedAt, turns, sessions, ids: [], cases };
}

const casesIn = (transcripts: Judged[]) => transcripts.flatMap(({ cases = [] }) => cases);

/** Exchanges the Cases for their ids in the ledger, and says whether it could. */
function storeAll(transcripts: Judged[], { repository }: Place): boolean {
  const stored = tryToStore(casesIn(transcripts), repository);
  if (!stored) return false;
  for (const each of transcripts) {
    if (each.cases) each.ids = idsOf(stored.splice(0, each.cases.length));
    each.cases = undefined;
  }
  return true;
}

/** Judges every transcript of the place, or the one at `path`. One that is unchanged since the last time is not read. */
export async function examineHistory(path: string | undefined, place: Place, options: ExamineOptions): Promise<Report> {
  const [opening, folder] = [await transcriptOptions(options), ledgerFolder(place.repository)];
  const found: { path: string; modifiedAt?: Date }[] =
    path === undefined ? (await transcriptsOf(place, opening)).reverse() : [{ path }];
  const marks = path === undefined ? readMarks(folder, options) : undefined;
  const all: Judged[] = [];
  let canStore = true;
  for (const [index, each] of found.entries()) {
    const [mark, modifiedAt] = [marks?.get(each.path), each.modifiedAt?.getTime()];
    showStatus(`Transcript ${index + 1} of ${found.length}`);
    try {
      all.push(mark && mark.modifiedAt === modifiedAt ? mark : await judge(each.path, modifiedAt, opening));
    } catch (error) {
      if (!(error instanceof TranscriptError) || path !== undefined) throw error;
      warn(`Skipped: ${error.message}`);
    } finally {
      clearStatus();
    }
    if ((index + 1) % storedAtOnce === 0 || index === found.length - 1) canStore &&= storeAll(all, place);
  }
  if (marks && canStore) writeMarks(folder, options, all);

  // The sessions bring in what only the hook saw: the changes, and the words for which it sent the agent back.
  const stored = all.filter(({ cases }) => !cases);
  const claims = { ids: stored.flatMap(({ ids }) => ids), sessions: stored.flatMap(({ sessions }) => sessions) };
  const best = stored.length > 0 ? fromLedger(place, (ledger) => ledger.best(claims)) : undefined;
  const turns = all.reduce((sum, each) => sum + each.turns, 0);
  return buildReport([...(best ?? []), ...withoutSecrets(casesIn(all))], {
    title: `${plural(turns, "turn")} in ${plural(found.length, "transcript")}`,
    notes: pastNotes,
    totals: true,
  });
}
