import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "@crossexamine/core";
import type { Settings } from "@crossexamine/settings";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { openSnapshot } from "@crossexamine/verifier";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import { fields, isFields } from "../json.ts";
import { lockForDelivery } from "./delivery-lock.ts";

/** What a second seat, or a check that went on in the background, found in one turn. Secrets are masked. */
interface LateResult {
  session: string;
  tree: string;
  cases: Case[];
  notes: string[];
}

interface DeliveryRequest {
  session: string;
  now: Snapshot;
  /** If this is given, only the result about this session's work on this tree is taken. */
  onlyTree?: string;
  /** If this is given, only the result that was saved under this name is taken. */
  only?: string;
  answeringPid: number;
  settings: Settings;
  /** Ends the runs that tell whether a break has been repaired. */
  signal?: AbortSignal;
}

export interface Undelivered {
  cases: Case[];
  notices: string[];
  /** The results count as undelivered until these files exist. */
  deliveryMarks: string[];
}

export const noResults = (): Undelivered => ({ cases: [], notices: [], deliveryMarks: [] });

const kept = { results: 50, ms: 7 * 24 * 60 * 60 * 1000 };
/** Each result has a folder, which holds this file and the marks of its delivery. */
const resultFile = "letter.json";

const inboxOf = ({ stateDir, root }: Repository) => openStateFolder(stateDir, "findings", fileNameFor(root));

export const hasResults = (repository: Repository): boolean => inboxOf(repository).names().length > 0;

/** Keeps a result until a hook delivers it, and returns its name. */
export function saveResult(repository: Repository, result: LateResult): string {
  const [inbox, name] = [inboxOf(repository), `${Date.now()}-${randomUUID()}`];
  inbox.folder(name).write(resultFile, result);
  inbox.keepNewest(kept.results, kept.ms);
  return name;
}

// This is checked by hand, since the schema of a Case would double the bundle that runs before every prompt.
function isLateResult(value: unknown): value is LateResult {
  const { session, tree, cases, notes } = fields(value);
  const isCase = (each: unknown) => [fields(each).claim, fields(each).reason].every(isFields);
  const holdsCases = Array.isArray(cases) && cases.every(isCase);
  const holdsNotes = Array.isArray(notes) && notes.every((note) => typeof note === "string");
  return typeof session === "string" && typeof tree === "string" && holdsCases && holdsNotes;
}

/**
 * Takes what the reader has not been told yet, without what has been fixed by `now`. Each result reaches each reader
 * once: the user in any session of this working tree, and the agent only in the session whose work it is about.
 */
export async function takeResults(reader: "user" | "agent", request: DeliveryRequest): Promise<Undelivered> {
  const { session, now, onlyTree, only, answeringPid } = request;
  const taken = noResults();
  const inbox = inboxOf(now.repository);
  for (const folder of (only ? [only] : inbox.names().sort()).map(inbox.folder)) {
    const mark = join(folder.path, `read-by-${reader}`);
    const result = existsSync(mark) ? undefined : folder.read(resultFile);
    if (!isLateResult(result) || (onlyTree ?? result.tree) !== result.tree) continue;
    const isForReader = result.session === session || (reader === "user" && onlyTree === undefined);
    if (!isForReader || !lockForDelivery(mark, answeringPid)) continue;
    taken.deliveryMarks.push(mark);
    taken.notices.push(...result.notes);
    const then = await openSnapshot(now.repository, result.tree);
    if (!then || result.cases.length === 0) continue;
    taken.cases.push(...(await (await import("../since-earlier.ts")).casesStillStanding(result.cases, then, request)));
  }
  return taken;
}
