import { statSync } from "node:fs";
import { join } from "node:path";
import type { Turn } from "@crossexamine/slicer";
import {
  openSnapshot,
  type Repository,
  readSnapshotBytes,
  type Snapshot,
  snapshotOfRevision,
  takeSnapshot,
} from "@crossexamine/verifier";
import { git, holdSnapshot } from "@crossexamine/verifier/internal";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { commitAt, readMoves } from "./history.ts";

/** As much of a turn as is known. A hook's payload has less than a transcript. */
export type TurnIdentity = Partial<Pick<Turn, "sessionId" | "id" | "prompt" | "startedAt">> & {
  /** The turn is under way, so it is the session's latest. */
  isRunning?: boolean;
};

const startSchema = () =>
  z.object({
    id: z.optional(z.string()),
    opening: z.string(),
    at: z.number(),
    root: z.string(),
    /** Absent if the snapshot was never finished. */
    tree: z.optional(z.string()),
  });
type Start = z.infer<ReturnType<typeof startSchema>>;

/** Some agents record the prompt only when their hooks are done, which they wait 30 seconds for. */
const longestLeadMs = 35_000;
const kept = { sessions: 100, startsPerSession: 20, ms: 14 * 24 * 60 * 60 * 1000 };

const sessionsOf = (repository: Repository) => openStateFolder(repository.stateDir, "turn-starts");
const folderOf = (repository: Repository, turn: TurnIdentity) =>
  sessionsOf(repository).folder(fileNameFor([turn.sessionId]));

/** Agents append attachments to a prompt, so only its opening is compared. No text of it is stored. */
const openingOf = (prompt = "") => fileNameFor(prompt.trim().split("\n", 1)[0]?.trimEnd().slice(0, 100) ?? "");

/** Takes the baseline for a turn that is about to begin. */
export async function recordTurnStart(repository: Repository, turn: TurnIdentity): Promise<void> {
  const start: Start = { id: turn.id, opening: openingOf(turn.prompt), at: Date.now(), root: repository.root };
  const folder = folderOf(repository, turn);
  const name = `${start.at}-${process.pid}.json`;
  // Should the snapshot fail, this keeps an earlier turn with the same prompt from being taken for this one.
  folder.write(name, start);
  const snapshot = await takeSnapshot(repository);
  folder.write(name, { ...start, tree: snapshot.tree });
  // A prompt that is queued into a running turn leaves the start of that turn held.
  if (matchStart(repository, turn)?.at === start.at) holdSnapshot(snapshot, turn.sessionId ?? "");
}

function matchStart(repository: Repository, turn: TurnIdentity): Start | undefined {
  const schema = startSchema();
  const folder = folderOf(repository, turn);
  const starts = folder
    .names()
    .flatMap((name) => schema.safeParse(folder.read(name)).data ?? [])
    .sort((a, b) => a.at - b.at);
  // A prompt that is queued into a running turn can repeat its id, so the first counts.
  const byId = starts.find(({ id }) => id !== undefined && id === turn.id);
  if (turn.isRunning) return byId ?? starts.at(-1);
  if (byId || turn.prompt === undefined) return byId;

  const opening = openingOf(turn.prompt);
  const unnamed = starts.filter(({ id }) => id === undefined || turn.id === undefined);
  const began = turn.startedAt === undefined ? undefined : Date.parse(turn.startedAt);
  if (began === undefined) return unnamed.slice(-1).find((start) => start.opening === opening);
  // Some agents do not tell the hook the prompt, and then only the time can match.
  return unnamed
    .filter((start) => [opening, openingOf("")].includes(start.opening) && start.at >= began - longestLeadMs)
    .sort((a, b) => Math.abs(a.at - began) - Math.abs(b.at - began))[0];
}

/** A linked worktree that was made after `time` began as the commit that it first checked out. */
async function startOfNewWorktree(repository: Repository, time: number): Promise<Snapshot | undefined> {
  const madeAt = statSync(join(repository.gitDir, "commondir"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const first = madeAt >= time ? (await readMoves(repository)).at(-1) : undefined;
  return first && snapshotOfRevision(repository, first.commit);
}

/** This working tree as this very turn found it, provided that the hook saw the turn begin. */
export async function findTurnStart(repository: Repository, turn: TurnIdentity): Promise<Snapshot | undefined> {
  const start = matchStart(repository, turn);
  if (!start?.tree) return undefined;
  return start.root === repository.root
    ? openSnapshot(repository, start.tree)
    : startOfNewWorktree(repository, start.at);
}

/** Reads a file's bytes from a commit. The result is undefined if the commit has no such file, or there is no commit. */
export async function readCommitted(repository: Repository, path: string, commit = "HEAD") {
  const input = `${commit}:${path}\n`;
  const { stdout } = await git(repository, ["cat-file", "--batch=%(objecttype)", "--follow-symlinks"], {
    input,
    encoding: "latin1",
  });
  return stdout.startsWith("blob\n") ? Buffer.from(stdout.slice("blob\n".length, -1), "latin1") : undefined;
}

/**
 * The bytes of a file as the turn found it, in whichever worktree it began. They come from the hook's snapshot, or else
 * from the commit that was checked out then. What is on disk is never read.
 */
export async function readAtTurnStart(repository: Repository, path: string, turn: TurnIdentity) {
  const tree = matchStart(repository, turn)?.tree;
  const snapshot = tree && (await openSnapshot(repository, tree));
  if (snapshot) return readSnapshotBytes(snapshot, path);
  return readCommitted(repository, path, await commitAt(repository, turn.startedAt));
}

/** Forgets the starts of old turns. */
export function pruneTurnStarts(repository: Repository): void {
  const sessions = sessionsOf(repository);
  sessions.keepNewest(kept.sessions, kept.ms);
  for (const name of sessions.names()) sessions.folder(name).keepNewest(kept.startsPerSession);
}
