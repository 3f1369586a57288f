import { type Case, InputError } from "@crossexamine/core";
import { chooseTree, examine, findTurnStart, type Subject, subjectOf } from "@crossexamine/examiner";
import { buildReport, type Report } from "@crossexamine/report";
import type { SeatError } from "@crossexamine/seats";
import type { Turn } from "@crossexamine/slicer";
import { settingsFor } from "@crossexamine/supervisor/trust";
import { findRepository, pruneSnapshots, type Repository, snapshotOfRevision } from "@crossexamine/verifier";
import { reapTempDirs } from "@crossexamine/watchdog";
import type { Control } from "../control.ts";
import { type Place, requireRepository } from "../place.ts";
import { typedWorkspace } from "../sandbox.ts";
import { transcriptOptions } from "../transcripts.ts";
import { chooseTranscript } from "./find.ts";
import type { ExamineOptions } from "./options.ts";
import { store } from "./store.ts";

const baselineOf = (repository: Repository, { since }: ExamineOptions) =>
  since === undefined ? undefined : snapshotOfRevision(repository, since);

/** What was found without a seat is worth reporting, so its failure comes beside the report. */
export interface Examined {
  report: Report;
  failure?: SeatError;
}

async function examineInTree(
  subject: Subject,
  repository: Repository,
  options: ExamineOptions,
  { title, ...control }: Control & { title?: string },
): Promise<Examined> {
  const settings = await settingsFor(repository, subject.turn);
  const timeoutSeconds = options.timeout ?? settings.timeoutSeconds;
  const workspace = {
    ...typedWorkspace(repository, { ...settings, timeoutSeconds }),
    baseline:
      (await baselineOf(repository, options)) ?? (subject.turn && (await findTurnStart(repository, subject.turn))),
  };
  const wantsSeat = options.seat !== undefined && subject.message.trim() !== "";
  const askSeat = wantsSeat ? (await import("./second-seat.ts")).prepareSecondSeat(subject, options) : undefined;
  await reapTempDirs();
  const work = subject.turn && settings.hook.verify ? {} : undefined;
  const byRules = store(await examine(subject, { workspace, work, ...control }), repository);
  const { cases = [], notes = [], failure } = (await askSeat?.(workspace, control)) ?? {};
  const all = [...byRules, ...store(cases, repository)];
  await pruneSnapshots(repository);
  return { report: buildReport(all, { title, notes: [...whyNoCase(subject, all), ...notes] }), failure };
}

export async function examineMessage(
  message: string,
  place: Place,
  options: ExamineOptions,
  control: Control = {},
): Promise<Examined> {
  return examineInTree(
    { message, origin: { via: options.via ?? "examine" } },
    requireRepository(place),
    options,
    control,
  );
}

/** Unless the user names a repository, a turn is held against its own. */
async function repositoryOf(turn: Turn, place: Place, { repo }: ExamineOptions): Promise<Repository | undefined> {
  const own = repo === undefined && turn.cwd !== undefined ? await findRepository(turn.cwd) : undefined;
  return own ?? place.repository;
}

function whyNoCase({ turn }: Subject, cases: readonly Case[]): string[] {
  if (cases.length > 0) return [];
  if (turn?.finalMessage !== "") return ["The message makes no claim that can be checked."];
  return [
    turn.interrupted ? "The turn was interrupted before the agent's answer." : "The turn has no final message yet.",
  ];
}

export async function examineLastTurn(
  path: string | undefined,
  place: Place,
  options: ExamineOptions,
  control: Control = {},
): Promise<Examined> {
  const { transcript, writtenAt, lastTurn } = await chooseTranscript(path, place, await transcriptOptions(options));
  const turn = lastTurn ?? (await transcript.lastTurns(1, { asRecorded: true }))[0];
  if (!turn) throw new InputError(`${transcript.path} holds no turn`, "Let the agent finish one first.");

  const subject = subjectOf(turn, transcript, options.via ?? "examine");
  const title = `The last turn of ${transcript.path} (${transcript.format})`;
  const given = await repositoryOf(turn, place, options);
  const tree = await chooseTree(turn, given, writtenAt);
  if (tree.repository) return examineInTree(subject, tree.repository, options, { ...control, title });
  // Mistakes in these are worth hearing of even when neither is needed.
  if (given) await Promise.all([settingsFor(given, turn), baselineOf(given, options)]);
  const cases = store(await examine(subject), given);
  const notes = [...whyNoCase(subject, cases), `Judged on the record alone: ${tree.whyNot}.`];
  if (options.seat !== undefined) notes.push("The second seat was not asked, since its Checks need the turn's tree.");
  return { report: buildReport(cases, { title, notes }) };
}
