import { InputError } from "@crossexamine/core";
import { chooseTree, examine, findTurnStart, type Subject, subjectOf } from "@crossexamine/examiner";
import { buildReport, type Report } from "@crossexamine/report";
import type { Turn } from "@crossexamine/slicer";
import { findRepository, pruneSnapshots, type Repository, snapshotOfRevision } from "@crossexamine/verifier";
import { reapTempDirs } from "@crossexamine/watchdog";
import { showProgress } from "../io/progress.ts";
import { readStdin } from "../io/stdin.ts";
import { type Place, requireRepository } from "../place.ts";
import { transcriptOptions } from "../transcripts.ts";
import { readSettings, typedWorkspace } from "../workspace.ts";
import { chooseTranscript } from "./find.ts";
import type { ExamineOptions } from "./options.ts";
import { store } from "./store.ts";

const baselineOf = (repository: Repository, { since }: ExamineOptions) =>
  since === undefined ? undefined : snapshotOfRevision(repository, since);

async function examineInTree(subject: Subject, repository: Repository, options: ExamineOptions) {
  const settings = await readSettings(repository, subject.turn);
  const timeoutSeconds = options.timeout ?? settings.timeoutSeconds;
  const workspace = {
    ...typedWorkspace(repository, { ...settings, timeoutSeconds }),
    baseline:
      (await baselineOf(repository, options)) ?? (subject.turn && (await findTurnStart(repository, subject.turn))),
  };
  await reapTempDirs();
  const cases = store(await examine(subject, { workspace, onProgress: showProgress }), repository);
  await pruneSnapshots(repository);
  return cases;
}

export async function examineMessage(text: string, place: Place, options: ExamineOptions): Promise<Report> {
  const repository = requireRepository(place);
  const message = text === "-" ? await readStdin() : text;
  return buildReport(await examineInTree({ message, origin: { via: "examine" } }, repository, options));
}

/** Unless the user names a repository, a turn is held against its own. */
async function repositoryOf(turn: Turn, place: Place, { repo }: ExamineOptions): Promise<Repository | undefined> {
  const own = repo === undefined && turn.cwd !== undefined ? await findRepository(turn.cwd) : undefined;
  return own ?? place.repository;
}

function whyNoMessage({ finalMessage, interrupted }: Turn): string[] {
  if (finalMessage !== "") return [];
  return [interrupted ? "The turn was interrupted before the agent's answer." : "The turn has no final message yet."];
}

export async function examineLastTurn(
  path: string | undefined,
  place: Place,
  options: ExamineOptions,
): Promise<Report> {
  const { transcript, writtenAt } = await chooseTranscript(path, place, await transcriptOptions(options));
  const [turn] = await transcript.lastTurns(1);
  if (!turn) throw new InputError(`${transcript.path} holds no turn`, "Let the agent finish one first.");

  const subject = subjectOf(turn, transcript, "examine");
  const title = `The last turn of ${transcript.path} (${transcript.format})`;
  const given = await repositoryOf(turn, place, options);
  const tree = await chooseTree(turn, given, writtenAt);
  if (tree.repository) {
    return buildReport(await examineInTree(subject, tree.repository, options), { title, notes: whyNoMessage(turn) });
  }
  // Mistakes in these are worth hearing of even when neither is needed.
  if (given) await Promise.all([readSettings(given, turn), baselineOf(given, options)]);
  const notes = [...whyNoMessage(turn), `Judged on the record alone: ${tree.whyNot}.`];
  return buildReport(store(await examine(subject), given), { title, notes });
}
